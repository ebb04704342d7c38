import { describe, expect, test } from 'vitest';
import { UNKNOWN } from '../../../src/model/value.js';
import { planOf } from '../../support/documents.js';
import { AWS, configured } from './configured.js';

const BLOCKS = 'provider "aws" {\n  region = "home"\n}\nprovider "aws" {\n  alias  = "west"\n  region = "west"\n}\n';

/** `show -json` of a state, which names no provider block. */
function shown(...addresses) {
  const resources = addresses.map((address) => {
    const [type, name] = address.split('.').slice(-2);
    return { address, mode: 'managed', type, name, provider_name: 'registry.terraform.io/hashicorp/aws', values: {} };
  });
  const modules = resources.map((resource) => ({
    address: resource.address.split('.').slice(0, -2).join('.'),
    resources: [resource],
  }));
  const root_module = {
    resources: modules.flatMap((each) => (each.address ? [] : each.resources)),
    child_modules: modules.filter((each) => each.address),
  };
  return { format_version: '1.0', values: { root_module } };
}

test('resources of one block share its settings, with the locked version', async () => {
  const { settings } = await configured(
    {
      'main.tf': `provider "aws" {\n  region = var.region\n  assume_role { role_arn = var.role }\n}\nvariable "region" {}\nvariable "role" {}`,
      '.terraform.lock.hcl': 'provider "registry.opentofu.org/hashicorp/aws" {\n  version = "6.1.0"\n}\n',
    },
    { 'aws_vpc.a': {}, 'aws_vpc.b': {} },
    { env: { TF_VAR_region: 'eu-west-1' } },
  );
  expect(settings('aws_vpc.a')).toBe(settings('aws_vpc.b'));
  expect(settings()).toMatchObject({
    declared: true,
    values: { region: 'eu-west-1', assume_role: [{ role_arn: UNKNOWN }] },
    unknown: [{ path: ['assume_role', 0, 'role_arn'], why: 'var.role has no value: pass --var or --var-file' }],
    locked: { version: '6.1.0' },
    location: { file: 'main.tf', line: 1 },
  });
});

test('the state names the block, and an alias that is gone is never the default', async () => {
  const providers = { 'aws_vpc.b': `${AWS}.west`, 'aws_vpc.c': `${AWS}.gone` };
  const { settings } = await configured(
    { 'main.tf': BLOCKS },
    { 'aws_vpc.a': {}, 'aws_vpc.b': {}, 'aws_vpc.c': {} },
    { providers },
  );
  expect(['a', 'b', 'c'].map((name) => settings(`aws_vpc.${name}`).values.region)).toEqual(['home', 'west', undefined]);
  expect(settings('aws_vpc.c').unknown).toEqual([
    { path: [], why: 'the configuration has no provider block aws.gone' },
  ]);
});

test('where the input drops aliases, the configuration supplies them, through modules', async () => {
  const { settings } = await configured(
    {
      'main.tf': `${BLOCKS}
        resource "aws_vpc" "a" { provider = aws.west }
        module "inherits" { source = "./m" }
        module "passed" {
          source    = "./m"
          providers = { aws = aws.west, aws.other = aws }
        }
        module "remote" { source = "acme/net/aws" }`,
      'm/main.tf': 'provider "aws" {}\nresource "aws_vpc" "a" {}\nresource "aws_vpc" "b" { provider = aws.other }',
      'shown.json': shown(
        'aws_vpc.a',
        'aws_vpc.orphan',
        'module.inherits.aws_vpc.a',
        'module.passed.aws_vpc.a',
        'module.passed.aws_vpc.b',
        'module.remote.aws_vpc.a',
      ),
    },
    {},
    { inputs: ['shown.json'] },
  );
  const known = ['aws_vpc.a', 'module.inherits.aws_vpc.a', 'module.passed.aws_vpc.a', 'module.passed.aws_vpc.b'];
  expect(known.map((address) => settings(address).values.region)).toEqual(['west', 'home', 'west', 'home']);
  expect(settings('aws_vpc.orphan').unknown[0].why).toMatch(/terraform state pull/);
  expect(settings('module.remote.aws_vpc.a').unknown[0].why).toMatch(/terraform init/);
});

test('a provider under another local name, and with for_each', async () => {
  const main = `
    terraform {
      required_providers {
        cloud = { source = "hashicorp/aws" }
      }
    }
    provider "cloud" {
      alias    = "by"
      for_each = { eu = "eu-west-1" }
      region   = each.value
    }`;
  const providers = { 'aws_vpc.a': `${AWS}.by["eu"]`, 'aws_vpc.b': `${AWS}.by["us"]` };
  const { settings } = await configured({ 'main.tofu': main }, { 'aws_vpc.a': {}, 'aws_vpc.b': {} }, { providers });
  expect(settings('aws_vpc.a')).toMatchObject({ label: 'cloud.by["eu"]', values: { region: 'eu-west-1' } });
  expect(settings('aws_vpc.b').unknown[0].path).toEqual([]);
});

test.each([
  ['another state’s resources', `${BLOCKS}resource "aws_vpc" "other" {}`, 'none'],
  ['only variables', 'variable "a" {}', 'none'],
  [
    'a resource that is about to move',
    `${BLOCKS}resource "aws_vpc" "b" {}\nmoved {\n from = aws_vpc.a\n to = aws_vpc.b\n}`,
    'hcl',
  ],
])('HCL with %s', async (_name, text, origin) => {
  const { root, settings } = await configured({ 'main.tf': text });
  expect([root.configuration.origin, settings().declared]).toEqual([origin, origin === 'hcl']);
});

describe('a plan with no HCL', () => {
  const load = () => {
    const configuration = {
      provider_config: {
        'aws.west': {
          name: 'aws',
          alias: 'west',
          expressions: { profile: { constant_value: 'ops' }, region: { references: ['var.region'] } },
        },
      },
      root_module: {
        resources: [
          {
            address: 'aws_vpc.a',
            provider_config_key: 'aws.west',
            expressions: {
              off: { constant_value: null },
              maybe: { references: ['var.x'] },
              rule: [{ port: { constant_value: 80 }, name: {} }],
            },
          },
        ],
      },
    };
    const plan = {
      ...planOf({ 'aws_vpc.a': { before: {}, after: {} } }),
      configuration,
      variables: { region: { value: 'EU' } },
    };
    return configured({ 'plan.json': plan }, {}, { inputs: ['plan.json'] });
  };

  test('trusts only constants', async () => {
    const { settings } = await load();
    expect(settings()).toMatchObject({ label: 'aws.west', values: { profile: 'ops', region: UNKNOWN } });
    expect(settings().unknown[0].why).toMatch(/--config-dir/);
  });

  test('cannot tell that a name is not set', async () => {
    const config = (await load()).config();
    expect(config.values).toEqual({ maybe: UNKNOWN, rule: [{ port: 80, name: UNKNOWN }] });
    expect(['rule', 'off', 'maybe', 'absent'].map((name) => config.sets(name))).toEqual([
      true,
      false,
      undefined,
      undefined,
    ]);
  });
});
