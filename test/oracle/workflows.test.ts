import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { installPackages } from '../lab/install.js';
import { PROJECT } from '../support/cli.js';
import { run } from '../support/run.js';
import { scratch } from '../support/scratch.js';

const tools = join(installPackages('actionlint', ['actionlint', 'shellcheck']), 'bin');
const read = (file) => readFileSync(join(PROJECT, file), 'utf8');

/** Lints workflows in a repository that has our action at its root. */
function actionlint(workflows) {
  const files = Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text]);
  const cwd = scratch({ '.git/HEAD': '', ...Object.fromEntries(files) });
  cpSync(join(PROJECT, 'action.yml'), join(cwd, 'action.yml'));
  return run(join(tools, 'actionlint'), [], { cwd, env: { PATH: [tools, process.env.PATH].join(delimiter) } });
}

const examples = Object.fromEntries(
  readdirSync(join(PROJECT, 'ci/github')).map((name) => [
    name,
    read(`ci/github/${name}`).replace('YOUR-ORG/terraform-drift@main', './'),
  ]),
);

it("passes the example workflows, against the action's inputs and outputs", async () => {
  expect(await actionlint(examples)).toEqual({ code: 0, stdout: '', stderr: '' });
  const mistaken = await actionlint({ 'a.yml': examples['plan-check.yml'].replace('arguments:', 'args:') });
  expect(mistaken.stdout).toContain('input "args" is not defined');
});

it("passes the action's own steps, which it reads only as a workflow's", async () => {
  const { inputs, runs } = parse(read('action.yml'));
  const declared = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: 'string' }]));
  const workflow = {
    on: { workflow_call: { inputs: declared } },
    jobs: { action: { 'runs-on': 'ubuntu-latest', steps: runs.steps } },
  };
  expect(await actionlint({ 'action.yml': stringify(workflow) })).toEqual({ code: 0, stdout: '', stderr: '' });
});
