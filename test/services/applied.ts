import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { PROJECT, report } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { startGitlab } from './gitlab.js';
import { startScheduler } from './scheduler.js';

export function fixture(name) {
  return readFileSync(`${PROJECT}fixtures/${name}`, 'utf8');
}

export function lockFile(source, version) {
  return `provider "${source}" {\n  version = "${version}"\n}\n`;
}

/** A root module with its state. A file given as null is left out. `scan` runs the built CLI there. */
export function rootWith(files, baseEnv) {
  const directory = scratch(Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null)));
  return {
    directory,
    read: (name) => readFileSync(`${directory}/${name}`, 'utf8'),
    scan: (args = [], env = {}) => report(['scan', ...args], { cwd: directory, env: { ...baseEnv, ...env } }),
  };
}

/** fixtures/scheduler as real Terraform left it, with a server that holds its jobs until the test ends. */
export async function appliedJobs(files = {}) {
  const server = await startScheduler();
  onTestFinished(server.close);
  for (const job of JSON.parse(fixture('scheduler/applied/jobs.json'))) server.jobs.set(job.name, job);
  const applied = {
    'main.tf': fixture('scheduler/main.tf'),
    'terraform.tfstate': fixture('scheduler/applied/state.json'),
  };
  return { server, ...rootWith({ ...applied, ...files }, server.env) };
}

/** The same for fixtures/gitlab. Runner 1 is the project's, 2 the group's and 3 the instance's. */
export async function appliedRunners(files = {}) {
  const server = await startGitlab();
  onTestFinished(server.close);
  for (const runner of JSON.parse(fixture('gitlab/applied/runners.json'))) server.runners.set(runner.id, runner);
  server.lastId = server.runners.size;
  const applied = { 'main.tf': fixture('gitlab/main.tf'), 'terraform.tfstate': fixture('gitlab/applied/state.json') };
  return { server, ...rootWith({ ...applied, ...files }, server.env) };
}

/** Each unchecked resource as `reason name`, sorted. */
export function reasons({ unchecked }) {
  return unchecked.map(({ reason, address }) => `${reason} ${address.split('.').at(-1)}`).sort();
}
