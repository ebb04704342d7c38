import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadEstate } from '../../src/inputs/estate.js';
import { UNKNOWN } from '../../src/model/value.js';
import { openWorkspace } from '../lab/workspace.js';
import { PROJECT } from '../support/cli.js';
import { testRuntime } from '../support/runtime.js';

const FIXTURE = `${PROJECT}fixtures/expressions`;
const source = readFileSync(`${FIXTURE}/main.tf`, 'utf8');
const names = Array.from(source.slice(source.indexOf('\nlocals {')).matchAll(/^ {2}(\w{2,}) +=/gm), ([, name]) => name);
const assignments = ['from_flag={ a = "true" }', 'untyped=[1]'];

test.each([
  ['terraform', '\n'],
  ['terraform', '\r\n'],
  ['tofu', '\n'],
])('expressions evaluate as in %s, with %j line ends', async (tool, lineEnd) => {
  const resources = names.map((name) => `resource "terraform_data" "${name}_" { input = local.${name} }\n`);
  const outputs = names.map((name) => `output "${name}" { value = local.${name} }\n`);
  const files = { 'main.tf': source.replaceAll('\n', lineEnd), 'probes.tf': [...resources, ...outputs].join('') };
  const env = { TF_VAR_from_env: '[1, "2"]', TF_VAR_from_tfvars: 'env' };
  const workspace = await openWorkspace({ from: FIXTURE, files, tool, env });
  await workspace.apply(...assignments.flatMap((assignment) => ['-var', assignment]));
  const real = JSON.parse(await workspace.terraform('output', '-json'));
  await workspace.close();

  const variables = assignments.map((assignment) => ({ assignment }));
  const { roots, errors } = await loadEstate({ variables }, testRuntime({ cwd: workspace.directory, env }));
  expect(errors).toEqual([]);
  const [{ resources: stored, configuration }] = roots;
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) {
    const ours = configuration.resource(stored.find((resource) => resource.name === `${name}_`)).values.input;
    const theirs = real[name].value;
    const settled = name.startsWith('unsure') ? ours.map((item, i) => (item === UNKNOWN ? theirs[i] : item)) : ours;
    expect.soft(settled, name).toEqual(theirs);
  }
});
