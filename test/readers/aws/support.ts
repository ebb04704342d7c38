import { onTestFinished } from 'vitest';
import { scan } from '../../../src/scan.js';
import { ACCOUNT, fakeAws } from '../../services/aws.js';
import { stateOf } from '../../support/documents.js';
import { testRuntime } from '../../support/runtime.js';
import { scratch } from '../../support/scratch.js';

export async function cloud(contents, finished = onTestFinished) {
  const aws = await fakeAws(contents);
  finished(() => aws.close());
  return aws;
}

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const groupId = (i) => `sg-${String(i).padStart(8, '0')}`;

export function permission(port, ...cidrs) {
  return { ipProtocol: 'tcp', fromPort: port, toPort: port, ipRanges: cidrs.map((cidrIp) => ({ cidrIp })) };
}

export function liveGroup(i, ipPermissions = [], more = {}) {
  return { groupId: groupId(i), groupName: `g${i}`, ownerId: ACCOUNT, ipPermissions, ...more };
}

export function storedGroup(i, more = {}) {
  const arn = `arn:aws:ec2:us-east-1:${ACCOUNT}:security-group/${groupId(i)}`;
  return { [`aws_security_group.g${i}`]: { id: groupId(i), arn, name: `g${i}`, ...more } };
}

export const storedGroups = (count) => Object.assign({}, ...range(count).map((i) => storedGroup(i)));

/** As provider 5 stores it, with no region or ARN. */
export function storedRule(name, i, more = {}) {
  const rule = {
    id: 'sgrule-1',
    security_group_id: groupId(i),
    type: 'ingress',
    protocol: 'tcp',
    from_port: 443,
    to_port: 443,
  };
  return { [`aws_security_group_rule.${name}`]: { ...rule, cidr_blocks: ['10.0.0.0/8'], ...more } };
}

/** A root module with this state. With `provider`, the body of its provider block, it has a configuration too. */
export function root(resources, provider, files = {}) {
  const blocks = Object.keys(resources).map((address) => `resource "${address.replace('.', '" "')}" {}`);
  const configuration =
    provider === undefined ? {} : { 'main.tf': [`provider "aws" {\n${provider}\n}`, ...blocks].join('\n') };
  return scratch({ 'terraform.tfstate': stateOf(resources), ...configuration, ...files });
}

export function scanned(aws, roots, { env, runtime, ...options } = {}) {
  const inputs = [roots].flat();
  return scan({ inputs, reader: 'native', ...options }, testRuntime({ env: { ...aws.env, ...env }, ...runtime }));
}

export const reasons = (report) => [...new Set(report.unchecked.map(({ reason }) => reason))];
