import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadEstate } from '../../src/inputs/estate.js';
import { PROJECT } from '../support/cli.js';
import { stateOf } from '../support/documents.js';
import { testRuntime } from '../support/runtime.js';
import { scratch } from '../support/scratch.js';

export const fixture = (name) => readFileSync(join(PROJECT, 'fixtures/inputs', name), 'utf8');

/** A state that tests can tell by the name of its one resource. */
export const stateNamed = (name) => stateOf({ [`terraform_data.${name}`]: { id: name } });

/** The files of a root module after `terraform init` with this backend, and a stale local state beside them. */
export const initialized = (type, config) => ({
  'main.tf': `terraform {\n  ${type === 'cloud' ? 'cloud' : `backend "${type}"`} {}\n}\n`,
  '.terraform/terraform.tfstate': { version: 3, backend: { type, config, hash: 1 } },
  'terraform.tfstate': stateNamed('stale'),
});

/** Loads an estate in a folder, or in a new one with these files. No program is on the PATH. */
export async function load(files, { env, stdin, ...options } = {}) {
  const cwd = typeof files === 'string' ? files : scratch(files);
  const readStdin = async () => Buffer.from(stdin);
  const estate = await loadEstate(options, testRuntime({ cwd, env: { PATH: scratch(), ...env }, readStdin }));
  const found = estate.roots.map((root) => [root.input, ...root.resources.map(({ name }) => name)].join(' '));
  return { ...estate, cwd, found, messages: estate.errors.map(({ message }) => message) };
}

export async function rootOf(content) {
  const { roots, errors } = await load({ 'in.json': content }, { inputs: ['in.json'] });
  expect(errors).toEqual([]);
  return roots[0];
}

export const byAddress = (root, address) =>
  root.resources.find((resource) => resource.address === address && !resource.deposed);
