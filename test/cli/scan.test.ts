import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, PROJECT, report } from '../support/cli.js';
import { stateOf } from '../support/documents.js';
import { reportErrors, sarifErrors } from '../support/schemas.js';
import { scratch } from '../support/scratch.js';
import { twoRunners } from './estate.js';

const parsed = ({ stdout }) => JSON.parse(stdout);

it('exits 0 when clean, 2 for findings at or above --fail-on, and 1 for anything unchecked', async () => {
  const estate = await twoRunners();
  expect(await estate.run('scan')).toEqual({
    code: 0,
    stdout: 'No drift found. 2 of 2 resources checked.\n',
    stderr: '',
  });
  estate.change(1, { description: 'edited' });
  expect((await estate.scan()).code).toBe(2);
  expect((await estate.scan('--fail-on', 'error')).code).toBe(0);
  estate.gitlab.fault = ({ url }, response) => url.includes('runners/2') && response.writeHead(403).end();
  const partial = await estate.scan('--fail-on', 'never', '--reader', 'native');
  expect(partial).toMatchObject({ code: 1, summary: { findings: 1, unchecked: 1 } });
  expect(reportErrors(parsed(partial))).toEqual([]);
});

describe('bad usage', () => {
  it.each([
    [['scna'], /unknown command 'scna'.*scan/],
    [['scan', '--format', 'yaml'], /yaml.*table, json/],
    [['scan', '--output', 'report.json'], /FORMAT=FILE/],
    [['scan', '--output', 'json=terraform.tfstate'], /will not write over/],
    [['scan', '--timeout', '0'], /such as 90s/],
    [['scan', '--var', 'hunter2'], /^(?!.*hunter2).*NAME=VALUE/],
    [['scan', '--dry-run'], /needs --fix/],
    [['scan', '--offline', '--discover'], /cannot be used with/],
    [['scan', 'missing.json'], /missing\.json: no such file/],
    [['scan', '--baseline', 'missing.json'], /missing\.json: no such file/],
    [['audit'], /--to/],
    [['rules', 'deleted-objet'], /Did you mean deleted-object/],
  ])('%j gets one line and exit 1', async (args, cause) => {
    const { code, stdout, stderr } = await cli(args, { cwd: scratch() });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toMatch(cause);
  });
});

it('fails on a state with no resources, unless that is allowed', async () => {
  const options = { cwd: scratch(), input: JSON.stringify(stateOf({})) };
  expect(await report(['scan', '-'], options)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--allow-empty'),
  });
  expect((await report(['scan', '-', '--allow-empty'], options)).code).toBe(0);
});

it('writes every format from one run, with paths from the root of the repository', async () => {
  const estate = await twoRunners();
  estate.change(2, { description: 'edited' });
  const read = (name) => readFileSync(join(estate.cwd, name), 'utf8');
  estate.write({
    '.git/HEAD': '',
    'envs/prod/main.tf': read('main.tf'),
    'envs/prod/terraform.tfstate': read('terraform.tfstate'),
  });
  const formats = ['table', 'json', 'markdown', 'sarif', 'junit', 'gitlab'];
  const outputs = formats.map((format) => `--output=${format}=../../out/${format}`);
  const { code } = await cli(['scan', ...outputs], { cwd: join(estate.cwd, 'envs/prod'), env: estate.env });
  expect([code, estate.runnersRead()]).toEqual([2, ['1', '2']]);
  for (const format of formats) expect(read(`out/${format}`)).toContain('gitlab_user_runner.deploy');
  const sarif = JSON.parse(read('out/sarif'));
  expect(sarifErrors(sarif)).toEqual([]);
  expect(sarif.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('envs/prod/main.tf');
  expect(JSON.parse(read('out/gitlab'))[0].location).toEqual({ path: 'envs/prod/main.tf', lines: { begin: 10 } });
});

it('sets variables in the order given, in either spelling', async () => {
  const estate = await twoRunners({
    'provider.tf': 'variable "url" {}\nprovider "gitlab" {\n  base_url = var.url\n}\n',
  });
  estate.write({ 'right.tfvars': `url = "${estate.env.GITLAB_BASE_URL}"` });
  const wrong = `url=${estate.gitlab.url}/elsewhere/api/v4/`;
  expect((await estate.scan('--var', wrong, '-var-file=right.tfvars')).code).toBe(0);
  expect((await estate.scan('--var-file', 'right.tfvars', '-var', wrong)).code).toBe(1);
});

it('still prints the report when an --output cannot be written', async () => {
  const { code, summary, stderr } = await (await twoRunners()).scan('--output', 'json=main.tf/report.json');
  expect([code, summary.checked]).toEqual([1, 2]);
  expect(stderr).toMatch(/^error: main.tf\/report.json: cannot write/);
});

it('logs each call with --verbose, and colors only when it may', async () => {
  const { cwd, env } = await twoRunners();
  const forced = await cli(['scan', '--verbose'], { cwd, env: { ...env, FORCE_COLOR: '1' } });
  expect(forced.stderr).toMatch(/^ +\d+ ms {2}.*runners\/2/m);
  expect(forced.stdout).toContain('\x1b[32m');
  expect((await cli(['scan'], { cwd, env: { ...env, FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
});

it('fixes only what the policy leaves, and keeps stdout one JSON document', async () => {
  const cwd = scratch();
  cpSync(`${PROJECT}fixtures/perpetual`, cwd, { recursive: true });
  const scan = (...args) => report(['scan', 'plan-2.json', '--offline', '--fix', ...args], { cwd });
  const configuration = () => readFileSync(join(cwd, 'main.tf'), 'utf8');
  const before = configuration();
  const dry = await scan('--dry-run');
  expect([dry.patch.includes('\n+'), configuration()]).toEqual([true, before]);
  const [spared, ...others] = dry.findings.filter(({ fix }) => fix.replacements);
  const done = await scan('--exclude', spared.address);
  expect(done.fixed).toEqual(others.filter(({ address }) => address !== spared.address));
  expect(done.fixed).not.toEqual([]);
  expect(done.summary.findings).toBe(done.findings.length);
  expect([...reportErrors(parsed(dry)), ...reportErrors(parsed(done))]).toEqual([]);
  expect(new Set((await scan()).fixed.map(({ address }) => address))).toEqual(new Set([spared.address]));
});
