import { expect, test } from 'vitest';
import { loadEstate } from '../../../src/inputs/estate.js';
import { aws as service } from '../../../src/readers/aws/index.js';
import { ACCOUNT } from '../../services/aws.js';
import { brief } from '../../support/cli.js';
import { testRuntime } from '../../support/runtime.js';
import { cloud, groupId, liveGroup, permission, reasons, root, scanned, storedGroup, storedRule } from './support.js';

const resources = { ...storedGroup(0), ...storedRule('a', 0) };
const groups = [liveGroup(0, [permission(443, '10.0.0.0/8')])];
const elsewhere = { env: { AWS_REGION: 'eu-west-1' } };

test("another account's credentials are not mass deletion", async () => {
  const aws = await cloud();
  aws.account = '222222222222';
  const report = await scanned(aws, root(resources, ''));
  expect([brief(report), reasons(report), report.summary.unchecked]).toEqual([[], ['wrong-account'], 2]);
  expect(report.unchecked[0].message).toMatch(/222222222222.*111111111111/);
});

test('in the right account and region, a missing group takes its rules with it', async () => {
  const report = await scanned(await cloud(), root(resources));
  expect(brief(report)).toEqual(['deleted aws_security_group.g0', 'deleted aws_security_group_rule.a']);
});

test.each(['allowed_account_ids = ["222222222222"]', `forbidden_account_ids = ["${ACCOUNT}"]`])(
  '%s is obeyed',
  async (setting) => {
    expect(reasons(await scanned(await cloud({ groups }), root(resources, setting)))).toEqual(['wrong-account']);
  },
);

test("a bare state is read where its ARNs say, and a rule in its group's region", async () => {
  const aws = await cloud({ groups });
  expect((await scanned(aws, root(resources), elsewhere)).summary).toMatchObject({ checked: 2, findings: 0 });
});

test('a provider block whose region is not the state’s reads nothing', async () => {
  const aws = await cloud({ groups });
  const report = await scanned(aws, root(resources, 'region = "eu-west-1"'));
  expect([reasons(report), report.summary.unchecked]).toEqual([['unconfirmed-location'], 2]);
  expect(aws.calls('DescribeSecurityGroups')).toEqual([]);
});

test("provider 6 reads in the resource's own region", async () => {
  const report = await scanned(
    await cloud({ groups: [liveGroup(0)] }),
    root(storedGroup(0, { region: 'us-east-1' }), 'region = "eu-west-1"'),
  );
  expect(report.summary).toMatchObject({ checked: 1, findings: 0 });
});

test('a state that names no place is checked where its group answers, and otherwise is not deleted', async () => {
  const aws = await cloud({ groups });
  const state = root({ ...storedRule('a', 0), ...storedRule('revoked', 0, { from_port: 80, to_port: 80 }) });
  expect(brief(await scanned(aws, state))).toEqual(['deleted aws_security_group_rule.revoked']);
  const lost = await scanned(aws, state, elsewhere);
  expect([brief(lost), reasons(lost)]).toEqual([[], ['unconfirmed-location']]);
});

test('with a configuration, the place that the provider would use is enough', async () => {
  const report = await scanned(await cloud(), root({ 'aws_security_group.a': { id: groupId(1) } }, ''));
  expect(brief(report)).toEqual(['deleted aws_security_group.a']);
});

test.each([
  ['region', 'region = var.unset'],
  ['profile', 'profile = var.unset'],
  ['role_arn', 'assume_role {\n role_arn = var.unset\n}'],
  ['ec2', 'endpoints {\n ec2 = var.unset\n}'],
  ['keys', 'ignore_tags {\n keys = [var.unset]\n}'],
])('an unknown %s is named, and no other credentials are tried', async (name, setting) => {
  const aws = await cloud({ groups });
  const report = await scanned(aws, root(resources, setting, { 'variables.tf': 'variable "unset" {}' }));
  expect([reasons(report), aws.requests]).toEqual([['unknown-setting'], []]);
  expect(report.unchecked[0].message).toContain(name);
});

test('an unknown setting that no read depends on stops nothing', async () => {
  const settings = 'max_retries = var.unset\nendpoints {\n sqs = var.unset\n}';
  const report = await scanned(
    await cloud({ groups }),
    root(resources, settings, { 'variables.tf': 'variable "unset" {}' }),
  );
  expect(report.summary.checked).toBe(2);
});

test('a block for an emulator without STS sends its keys nowhere else', async () => {
  const aws = await cloud({ groups });
  // Were STS called at its default address, the tunnel would be asked of this proxy and refused.
  const settings = `skip_credentials_validation = true\nhttps_proxy = "${aws.url}"\nendpoints {\n ec2 = "${aws.url}"\n}`;
  const calls = [];
  const options = { env: { AWS_ENDPOINT_URL: undefined }, runtime: { trace: (call) => calls.push(call) } };
  expect((await scanned(aws, root(resources, settings), options)).summary.checked).toBe(2);
  expect(calls).toEqual(['ec2:DescribeSecurityGroups']);
});

test('the bridge is told the region that a state implies, and what is misplaced', async () => {
  const aws = await cloud();
  const runtime = testRuntime({ env: aws.env });
  const topic = (region, account) => ({ id: 't', arn: `arn:aws:sns:${region}:${account}:t` });
  const inputs = [
    root({ 'aws_sns_topic.here': topic('us-east-1', ACCOUNT), 'aws_sns_topic.there': topic('eu-west-1', ACCOUNT) }, ''),
    root({ 'aws_sns_topic.theirs': topic('eu-west-1', '222222222222'), 'aws_sns_topic_policy.theirs': { id: 'p' } }),
  ];
  const all = (await loadEstate({ inputs }, runtime)).roots.flatMap((one) => one.resources);
  expect(service.impliedSettings(all.at(-1), runtime)).toEqual({ region: 'eu-west-1' });
  expect(
    [...(await service.misplaced(all, runtime))].map(([{ address }, { reason }]) => `${address} ${reason}`).sort(),
  ).toEqual([
    'aws_sns_topic.theirs wrong-account',
    'aws_sns_topic.there unconfirmed-location',
    'aws_sns_topic_policy.theirs wrong-account',
  ]);
});
