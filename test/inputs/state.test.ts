import { describe, expect, test } from 'vitest';
import { stateOf } from '../support/documents.js';
import { byAddress, fixture, rootOf } from './load.js';

const comparable = (root) =>
  root.resources
    .map(({ address, module, type, name, key, deposed, tainted, attributes, requires, provider }) => ({
      id: `${address} ${deposed}`,
      ...{ module, type, name, key, tainted, attributes, requires, source: provider.source },
    }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

test.each(['current', 'legacy'])('the %s state and its show -json hold the same resources', async (folder) => {
  const state = await rootOf(fixture(`${folder}/state.json`));
  const shown = await rootOf(fixture(`${folder}/shown.json`));
  expect(state.resources.length).toBeGreaterThan(3);
  expect(comparable(state)).toEqual(comparable(shown));
  expect([...state.data.keys()]).toEqual([...shown.data.keys()]);
});

describe('a state from current Terraform', async () => {
  const root = await rootOf(fixture('current/state.json'));

  test('addresses are spelled as Terraform spells them', () => {
    const { root_module } = JSON.parse(fixture('current/shown.json')).values;
    const printed = [root_module, ...root_module.child_modules].flatMap(({ resources }) => resources);
    const managed = printed.filter(({ mode }) => mode === 'managed').map(({ address }) => address);
    expect(root.resources.map(({ address }) => address).sort()).toEqual(managed.sort());
    expect([...root.data.keys()]).toEqual(['data.aws_partition.current']);
  });

  test('aliases, tainted and deposed objects', () => {
    expect(byAddress(root, 'aws_cloudwatch_log_group.changed').provider).toEqual({
      source: 'registry.terraform.io/hashicorp/aws',
      type: 'aws',
      block: { module: '', alias: 'west' },
    });
    expect(byAddress(root, 'terraform_data.tainted').tainted).toBe(true);
    const replaced = root.resources.filter(({ name }) => name === 'replaced');
    expect(replaced.map(({ deposed }) => deposed)).toEqual([undefined, expect.stringMatching(/^[\da-f]{8}$/)]);
  });

  test('a dynamic value is unwrapped, and a map that looks like its wrapper is not', () => {
    const pair = { type: 'string', value: 'not a wrapper' };
    const dynamic = byAddress(root, 'terraform_data.dynamic');
    expect(dynamic.attributes.input).toEqual({ large: '9007199254740993', hidden: [1, 'fixture-secret'], pair });
    expect(dynamic.sensitive).toContainEqual(['input', 'hidden', 1]);
    expect(dynamic.stored.json.input.type[0]).toBe('object');
    expect(byAddress(root, 'aws_cloudwatch_log_group.changed').attributes.tags).toEqual(pair);
  });
});

test('a flatmap from Terraform 0.11 is nested as Terraform 0.12 later nests it', async () => {
  const flat = await rootOf(fixture('legacy/flat.json'));
  const nested = await rootOf(fixture('legacy/state.json'));
  const { attributes, provider, stored } = byAddress(flat, 'random_shuffle.list');
  expect(byAddress(nested, 'random_shuffle.list').attributes).toEqual({ ...attributes, result_count: null });
  expect(provider).toEqual({ source: 'random', type: 'random', block: { module: '', alias: 'other' } });
  expect(stored.flat['input.#']).toBe('11');
  expect(byAddress(flat, 'module.child.random_integer.second').requires).toEqual(['module.child.random_integer.first']);
});

test('a flatmap with a set of blocks', async () => {
  const attributes_flat = {
    'rule.#': '2',
    'rule.31.to': '80',
    'rule.31.from.#': '0',
    'rule.7.to': '22',
    'tags.%': '0',
  };
  const root = await rootOf(stateOf({ 'a_b.c': undefined }, { 'a_b.c': { attributes_flat } }));
  expect(root.resources[0].attributes).toEqual({ rule: [{ to: '22' }, { to: '80', from: [] }], tags: {} });
});

test('OpenTofu names the provider instance on each resource instance', async () => {
  const root = await rootOf(fixture('opentofu/state.json'));
  expect(root.resources.map(({ key, provider }) => [key, provider.block])).toEqual(
    ['eu-west-1', 'us-east-1'].map((key) => [key, { module: '', alias: 'by_region', key }]),
  );
});

test.each([
  [
    'module.a.module.b.provider["example.com/x/google-beta"]',
    'example.com/x/google-beta',
    { module: 'module.a.module.b' },
  ],
  ['module.provider.provider.aws.east', 'aws', { module: 'module.provider', alias: 'east' }],
  ['provider["registry.terraform.io/-/aws"]', 'aws', { module: '' }],
  [undefined, 'aws', undefined],
])('the provider %s', async (provider, source, block) => {
  const root = await rootOf({ version: 4, resources: [{ type: 'aws_vpc', name: 'a', provider, instances: [{}] }] });
  expect(root.resources[0].provider).toEqual({ source, type: source.split('/').at(-1), block });
});

test('only integers that a double cannot hold become strings', async () => {
  const numbers =
    '[9007199254740991, 9007199254740992, -9007199254740993, 0.12345678901234567890, "\\\\", "[9007199254740993]"]';
  const root = await rootOf(JSON.stringify(stateOf({ 'a_b.c': { n: 'NUMBERS' } })).replace('"NUMBERS"', numbers));
  expect(root.resources[0].attributes.n).toEqual([
    9007199254740991,
    '9007199254740992',
    '-9007199254740993',
    0.12345678901234568,
    '\\',
    '[9007199254740993]',
  ]);
});

test('__proto__ is an ordinary key', async () => {
  const attributes = JSON.parse('{"tags":{"__proto__":"x"},"__proto__":{"value":"y","type":"string"}}');
  const flat = JSON.parse('{"__proto__.%":"1","__proto__.constructor":"z"}');
  const root = await rootOf(
    stateOf({ 'a_b.c': attributes, 'a_b.d': undefined }, { 'a_b.d': { attributes_flat: flat } }),
  );
  const [first, second] = root.resources.map((resource) => JSON.stringify(resource.attributes));
  expect(first).toBe('{"tags":{"__proto__":"x"},"__proto__":"y"}');
  expect(second).toBe('{"__proto__":{"constructor":"z"}}');
});

test.each([{ format_version: '1.0' }, { version: 4, resources: [] }])('%j is an empty state', async (document) => {
  expect((await rootOf(document)).resources).toEqual([]);
});
