import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { cacheDirectory } from '../../src/cli/runtime.js';
import { BARE_ENV, BIN } from '../support/cli.js';
import { planOf } from '../support/documents.js';
import { scratch } from '../support/scratch.js';
import { twoRunners } from './estate.js';

function start(args, { cwd, env }) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...BARE_ENV, ...env } });
  return { child, stderr: text(child.stderr), code: once(child, 'exit').then(([code]) => code) };
}

function longReport() {
  const drift = Array.from({ length: 1500 }, (_, i) => [
    `aws_vpc.n${i}`,
    { before: { id: `vpc-${i}`, tags: { Env: 'a' } }, after: { id: `vpc-${i}`, tags: { Env: 'b' } } },
  ]);
  const cwd = scratch({ 'plan.json': planOf({}, Object.fromEntries(drift)) });
  return start(['scan', 'plan.json', '--offline', '--format', 'json'], { cwd });
}

it('does not cut a large report short for a slow reader', async () => {
  const { child, code } = longReport();
  await once(child.stdout, 'readable');
  await sleep(300);
  expect(JSON.parse(await text(child.stdout)).findings).toHaveLength(1500);
  expect(await code).toBe(2);
});

it('ends quietly, with the same code, when the reader leaves', async () => {
  const { child, code, stderr } = longReport();
  await once(child.stdout, 'readable');
  child.stdout.destroy();
  expect([await code, await stderr]).toEqual([2, '']);
});

it.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('ends quietly on %s, with no report', async (signal, expected) => {
  const estate = await twoRunners();
  const { child, code, stderr } = start(['scan', '--output', 'json=report.json'], estate);
  estate.gitlab.fault = () => child.killed || child.kill(signal);
  expect([await text(child.stdout), await stderr, await code]).toEqual(['', '', expected]);
  expect(existsSync(join(estate.cwd, 'report.json'))).toBe(false);
});

it('reports what a silent server left unchecked at --timeout', async () => {
  const estate = await twoRunners();
  estate.gitlab.fault = () => true;
  const { code, unchecked, stderr } = await estate.scan('--timeout', '0.7s');
  expect([code, stderr, unchecked.map(({ reason }) => reason)]).toEqual([1, '', ['timeout', 'timeout']]);
});

it('stops waiting for standard input at --timeout', async () => {
  const { code, stderr } = start(['scan', '-', '--timeout', '300ms'], { cwd: scratch() });
  expect([await code, await stderr]).toEqual([1, expect.stringContaining('did not end within --timeout')]);
});

it.each([
  ['linux', { HOME: '/h' }, '/h/.cache/terraform-drift'],
  ['linux', { HOME: '/h', XDG_CACHE_HOME: '/x' }, '/x/terraform-drift'],
  ['linux', { HOME: '/h', XDG_CACHE_HOME: 'relative' }, '/h/.cache/terraform-drift'],
  ['darwin', { HOME: '/h' }, '/h/Library/Caches/terraform-drift'],
  ['win32', { LOCALAPPDATA: '/l' }, '/l/terraform-drift/Cache'],
])('keeps its cache on %s with %j in %s', (platform, env, expected) => {
  expect(cacheDirectory(env, platform)).toBe(join(expected));
});
