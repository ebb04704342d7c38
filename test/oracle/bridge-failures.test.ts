import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { startMoto } from '../lab/moto.js';
import { openWorkspace } from '../lab/workspace.js';
import { sendJson } from '../services/loopback.js';
import { isAlive } from '../services/provider.js';
import { BIN, brief, report } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const configuration = (name) => `
  provider "aws" {
    region = "us-east-1"
    default_tags {
      tags = { Stack = "${name}", Applied = timestamp() }
    }
  }
  resource "aws_ssm_parameter" "p" {
    count = 3
    name  = "/${name}/\${count.index}"
    type  = "String"
    value = "stored"
  }`;
const EDITED = ['drift aws_ssm_parameter.p[1] value'];

let moto, current, older;
const isRead = (request) => request.headers['x-amz-target']?.startsWith('AmazonSSM');
const drift = (result) => brief(result).filter((line) => !line.startsWith('hazard'));
const causes = ({ unchecked }) => [...new Set(unchecked.map(({ reason, message }) => `${reason}: ${message}`))];

beforeAll(async () => {
  moto = await startMoto();
  [current, older] = await Promise.all(
    ['new', 'old'].map(async (generation) => {
      const workspace = await openWorkspace({
        files: { 'main.tf': configuration(generation) },
        services: [moto],
        generation,
      });
      await workspace.apply();
      return workspace;
    }),
  );
  await fetch(moto.url, {
    method: 'POST',
    headers: {
      'x-amz-target': 'AmazonSSM.PutParameter',
      authorization: 'AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/ssm/aws4_request',
    },
    body: JSON.stringify({ Name: '/new/1', Value: 'edited', Type: 'String', Overwrite: true }),
  });
});
afterEach(() => void (moto.fault = undefined));
afterAll(() => Promise.all([moto?.close(), current?.close(), older?.close()]));

/** Starts a scan whose reads all hang, and waits for the first of them. */
async function hangingScan(...args) {
  const reading = new Promise((resolve) => (moto.fault = (request) => isRead(request) && (resolve(), true)));
  const TMPDIR = scratch();
  const child = spawn(process.execPath, [BIN, 'scan', '--format', 'json', ...args], {
    cwd: current.directory,
    env: { ...current.env, TMPDIR },
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  await Promise.race([reading, ended]);
  const [provider] = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .find(([, parent]) => parent === child.pid);
  async function end() {
    const [[code], stdout, stderr] = await ended;
    await expect.poll(() => isAlive(provider), { timeout: 5000 }).toBe(false);
    expect([readdirSync(TMPDIR).filter((name) => name.startsWith('tfd-')), stderr]).toEqual([[], '']);
    return { code, ...(stdout && JSON.parse(stdout)) };
  }
  return { child, provider, end };
}

it('reads with two versions of a provider in one run, whose default tags are not all known', async () => {
  const result = await current.scan('.', older.directory);
  expect([drift(result), result.unchecked, result.summary.checked]).toEqual([EDITED, [], 6]);
});

it('finds the same with a third of the calls throttled', async () => {
  let calls = 0;
  moto.fault = (request, response) =>
    isRead(request) && ++calls % 3 === 0 && (sendJson(response, 400, { __type: 'ThrottlingException' }), true);
  const result = await current.scan();
  expect([drift(result), result.unchecked, calls > 9]).toEqual([EDITED, [], true]);
});

it('names a missing permission once', async () => {
  const denial = { __type: 'AccessDeniedException', message: 'User: u is not authorized to perform: ssm:GetParameter' };
  moto.fault = (request, response) => isRead(request) && (sendJson(response, 400, denial), true);
  const result = await current.scan();
  expect([drift(result), causes(result), result.code]).toEqual([
    [],
    [expect.stringMatching(/^forbidden.*ssm:GetParameter/)],
    1,
  ]);
});

it.each([
  ['no-credentials', { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined }],
  ['no-provider', { TF_DATA_DIR: 'empty', TF_CLI_CONFIG_FILE: undefined }],
])('says %s', async (reason, env) => {
  const result = await report(['scan'], { cwd: current.directory, env: { ...current.env, ...env } });
  expect([drift(result), causes(result), result.code]).toEqual([[], [expect.stringContaining(reason)], 1]);
});

it('reads a bare state in the region that it names', async () => {
  const directory = scratch({ 'terraform.tfstate': current.read('terraform.tfstate') });
  const env = { ...current.env, AWS_REGION: 'eu-west-1', TF_DATA_DIR: `${current.directory}/.terraform` };
  const result = await report(['scan', 'terraform.tfstate'], { cwd: directory, env });
  expect([drift(result), result.unchecked]).toEqual([EDITED, []]);
});

it('goes on in a new process when the provider is killed', async () => {
  const { provider, end } = await hangingScan();
  moto.fault = undefined;
  process.kill(provider, 'SIGKILL');
  const result = await end();
  expect([drift(result), result.unchecked]).toEqual([EDITED, []]);
});

it('leaves no process after Ctrl-C', async () => {
  const { child, end } = await hangingScan();
  child.kill('SIGINT');
  expect(await end()).toEqual({ code: 130 });
});

it('leaves no process after the deadline', async () => {
  const result = await (await hangingScan('--timeout', '8')).end();
  expect([drift(result), causes(result), result.code]).toEqual([[], [expect.stringMatching(/^timeout/)], 1]);
});
