import { describe, expect, test } from 'vitest';
import { configurationRules } from '../../../src/rules/configuration/index.js';
import { scan } from '../../../src/scan.js';
import { stateWith } from '../../inputs/config/configured.js';
import { planOf } from '../../support/documents.js';
import { testRuntime } from '../../support/runtime.js';
import { scratch } from '../../support/scratch.js';

const resource = (address, body) => `resource "${address.replace('.', '" "')}" {\n${body}\n}\n`;
const ignoring = (list) => `\nlifecycle {\nignore_changes = [${list}]\n}`;

/** Each finding of these rules as `kind severity address path`, with `fix` where `--fix` writes one. */
async function found(main, resources, files = {}) {
  const cwd = scratch({ 'main.tf': main, 'terraform.tfstate': stateWith(resources), ...files });
  const { findings, errors } = await scan(
    { offline: true, inputs: 'plan.json' in files ? ['plan.json'] : [] },
    testRuntime({ cwd }),
  );
  expect(errors).toEqual([]);
  return findings
    .filter(({ rule }) => configurationRules.some(({ id }) => id === rule))
    .map(
      ({ kind, severity, address, path, fix }) =>
        `${kind} ${severity} ${address} ${path}${fix.replacements ? ' fix' : ''}`,
    );
}

describe('impure-function', () => {
  const STATE = { 'aws_vpc.a': { name: 'n', script: 'a\nb', tags: { At: 't' }, tags_all: { At: 't' } } };
  const LOCALS = 'locals {\n  tags = { At = timestamp(), Fixed = "x" }\n}\nvariable "unset" {}\n';

  test.each([
    ['tags = merge(local.tags, { B = "b" })', 'warning aws_vpc.a tags.At fix'],
    ['tags = { for k, v in local.tags : k => lower(v) }', 'warning aws_vpc.a tags.At fix'],
    ['tags = merge(var.unset, local.tags)', 'warning aws_vpc.a tags'],
    ['name = "db-${split("T", timestamp())[0]}-${uuid()}"', 'warning aws_vpc.a name fix'],
    ['name = formatdate("hhmm", plantimestamp())', 'warning aws_vpc.a name fix'],
    ['name = bcrypt("x")', 'warning aws_vpc.a name'],
    ['script = "a\\n${timestamp()}"', 'warning aws_vpc.a script'],
    ['rule { id = uuid() }', 'warning aws_vpc.a rule[0].id'],
    ['triggers = { always = timestamp() }', 'info aws_vpc.a triggers.always'],
    [`tags = local.tags${ignoring('tags["Fixed"]')}`, 'warning aws_vpc.a tags.At fix'],
  ])('reports %s', async (body, expected) => {
    expect(await found(LOCALS + resource('aws_vpc.a', body), STATE)).toEqual([`hazard ${expected}`]);
  });

  test.each([
    `tags = local.tags${ignoring('tags["At"]')}`,
    `tags = merge(var.unset, local.tags)${ignoring('tags["At"]')}`,
    'name = local.tags.Fixed',
    'name = merge(var.unset, local.tags).Fixed',
    'tags = merge(local.tags, { At = "fixed" })',
    'name = false ? timestamp() : "x"',
    'name = var.unset ? timestamp() : "x"',
    'name = coalesce("given", uuid())',
    'name = coalesce(var.unset, uuid())',
    'name = join("", keys(local.tags))',
    'name = "timestamp()"',
    'name = formatdate("YYYY", plantimestamp())',
    'password_wo = uuid()',
    'provisioner "local-exec" { command = timestamp() }',
  ])('is silent on %s', async (body) => {
    expect(await found(LOCALS + resource('aws_vpc.a', body), STATE)).toEqual([]);
  });

  test('follows module inputs', async () => {
    const files = {
      'm/main.tf': `variable "tags" { type = map(string) }\n${resource('aws_vpc.a', 'tags = var.tags')}`,
    };
    const main = `${LOCALS}module "m" {\nsource = "./m"\ntags = local.tags\n}`;
    expect(await found(main, { 'module.m.aws_vpc.a': STATE['aws_vpc.a'] }, files)).toEqual([
      'hazard warning module.m.aws_vpc.a tags.At fix',
    ]);
  });

  test('follows default_tags to the resources that take the tag', async () => {
    const resources =
      resource('aws_vpc.a', '') + resource('aws_vpc.own', 'tags = { At = "x" }') + resource('aws_route.r', '');
    const main = `${LOCALS}provider "aws" {\ndefault_tags { tags = local.tags }\n}\n${resources}`;
    expect(await found(main, { ...STATE, 'aws_vpc.own': STATE['aws_vpc.a'], 'aws_route.r': {} })).toEqual([
      'hazard warning aws_vpc.a tags_all.At',
    ]);
  });

  test('is perpetual where the plan shows it, and an error where that replaces', async () => {
    const change = {
      actions: ['delete', 'create'],
      before: { name: 'n' },
      after: {},
      after_unknown: { name: true },
      replace_paths: [['name']],
    };
    const files = { 'plan.json': planOf({ 'aws_vpc.a': change }) };
    expect(await found(resource('aws_vpc.a', 'name = uuid()'), {}, files)).toEqual([
      'perpetual error aws_vpc.a name fix',
    ]);
  });
});

describe('autoscaled-count', () => {
  const target = (resource_id, scalable_dimension) => ({
    resource_id,
    scalable_dimension,
    min_capacity: 1,
    max_capacity: 9,
  });
  const MIG = 'projects/p/zones/z/instanceGroupManagers/web';

  describe.each([
    [
      'aws_ecs_service',
      { name: 'web', cluster: 'arn:aws:ecs:r:1:cluster/main' },
      'desired_count',
      'aws_appautoscaling_target',
      target('service/main/web', 'ecs:service:DesiredCount'),
    ],
    [
      'aws_dynamodb_table',
      { name: 'web' },
      'read_capacity',
      'aws_appautoscaling_target',
      target('table/web', 'dynamodb:table:ReadCapacityUnits'),
    ],
    [
      'aws_autoscaling_group',
      { name: 'web' },
      'desired_capacity',
      'aws_autoscaling_policy',
      { autoscaling_group_name: 'web' },
    ],
    [
      'aws_eks_node_group',
      { resources: [{ autoscaling_groups: [{ name: 'web' }] }] },
      'scaling_config[0].desired_size',
      'aws_autoscaling_policy',
      { autoscaling_group_name: 'web' },
    ],
    [
      'google_compute_instance_group_manager',
      { id: MIG },
      'target_size',
      'google_compute_autoscaler',
      { target: `https://www.googleapis.com/compute/v1/${MIG}` },
    ],
    [
      'kubernetes_deployment_v1',
      { metadata: [{ name: 'web' }] },
      'spec[0].replicas',
      'kubernetes_horizontal_pod_autoscaler_v2',
      { spec: [{ scale_target_ref: [{ kind: 'Deployment', name: 'web' }] }] },
    ],
  ])('%s', (type, attributes, path, scalerType, scaler) => {
    const body = path.replace(/^(\w+)\[0\]\.(\w+)$|^\w+$/, (all, block, name) =>
      block ? `${block} { ${name} = 2 }` : `${all} = 2`,
    );
    const check = (text, by = scaler) =>
      found(resource(`${type}.a`, text), { [`${type}.a`]: attributes, [`${scalerType}.s`]: by });

    test('is reported', async () => expect(await check(body)).toEqual([`hazard warning ${type}.a ${path} fix`]));
    test('but not when ignored, unset, or another one is scaled', async () => {
      const other = JSON.parse(JSON.stringify(scaler).replace('web', 'web2'));
      expect([await check(body + ignoring(path)), await check(''), await check(body, other)]).toEqual([[], [], []]);
    });
  });

  test('a node pool’s own autoscaler', async () => {
    const check = (autoscaling) =>
      found(resource('google_container_node_pool.a', 'node_count = 1'), {
        'google_container_node_pool.a': { autoscaling },
      });
    expect(await check([{ max_node_count: 3 }])).toEqual([
      'hazard warning google_container_node_pool.a node_count fix',
    ]);
    expect(await check([])).toEqual([]);
  });
});

describe('masked-value', () => {
  const check = (body, attributes) =>
    found(`variable "unset" {}\n${resource('aws_thing.a', body)}`, { 'aws_thing.a': attributes });

  test.each([
    ['parameters = { Db = "hunter2" }', { parameters: { Db: '****' } }, 'parameters.Db'],
    ['password = var.unset', { password: '********' }, 'password'],
    ['settings = jsonencode({ bind = "hunter2" })', { settings: '{"bind":"********"}' }, 'settings'],
  ])('reports %s', async (body, attributes, path) =>
    expect(await check(body, attributes)).toEqual([`hazard warning aws_thing.a ${path}`]),
  );

  test.each([
    ['', { password: '****' }],
    ['password = "****"', { password: '****' }],
    [`password = "x"${ignoring('password')}`, { password: '****' }],
    ['schedule = var.unset', { schedule: '* * * * *' }],
    ['pattern = var.unset', { pattern: '****-**-**' }],
    ['description = var.unset', { description: 'card ****1234' }],
  ])('is silent on %s with %j', async (body, attributes) => expect(await check(body, attributes)).toEqual([]));
});

describe('misplaced-value', () => {
  test.each([
    ['aws_instance', 'security_groups = ["sg-0123abcd"]', ['hazard error aws_instance.a security_groups fix']],
    ['aws_instance', 'security_groups = ["web"]', []],
    ['aws_instance', 'vpc_security_group_ids = ["sg-0123abcd"]', []],
    ['aws_instance', `security_groups = ["sg-0123abcd"]${ignoring('security_groups')}`, []],
    ['aws_instance', 'user_data = "x"', []],
    ['aws_route', 'gateway_id = "nat-0123abcd"', ['hazard warning aws_route.a gateway_id fix']],
    ['aws_route', 'gateway_id = "igw-0123abcd"\nroute_table_id = "rtb-0123abcd"', []],
    [
      'aws_route_table',
      'route { gateway_id = "pcx-0123abcd" }',
      ['hazard warning aws_route_table.a route[0].gateway_id fix'],
    ],
  ])('%s with %s', async (type, body, expected) => {
    expect(await found(resource(`${type}.a`, body), { [`${type}.a`]: {} })).toEqual(expected);
  });
});
