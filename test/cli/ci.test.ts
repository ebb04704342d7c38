import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { BARE_ENV, PROJECT } from '../support/cli.js';
import { run } from '../support/run.js';
import { scratch, writeFiles } from '../support/scratch.js';
import { twoRunners } from './estate.js';

const action = parse(readFileSync(`${PROJECT}action.yml`, 'utf8'));

/** Runs the action's last step as a runner does. */
async function runAction(given, { cwd, env }) {
  const step = action.runs.steps.at(-1);
  const temporary = scratch({ output: '', summary: '' });
  const inputs = Object.entries(step.env).map(([name, expression]) => {
    const [, input] = /inputs\.([\w-]+)/.exec(expression);
    return [name, given[input] ?? action.inputs[input].default];
  });
  const runner = {
    GITHUB_ACTION_PATH: PROJECT,
    RUNNER_TEMP: temporary,
    GITHUB_OUTPUT: join(temporary, 'output'),
    GITHUB_STEP_SUMMARY: join(temporary, 'summary'),
  };
  const result = await run('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
    cwd,
    env: { ...BARE_ENV, ...env, ...runner, ...Object.fromEntries(inputs) },
  });
  const outputs = Object.fromEntries(
    readFileSync(runner.GITHUB_OUTPUT, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('=')),
  );
  return { ...result, outputs, summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8') };
}

describe('the action', () => {
  it('puts no expression into a script', () => {
    for (const step of action.runs.steps) expect(step.run).not.toContain('${{');
  });

  it('fails on findings, after setting its outputs and the job summary', async () => {
    const estate = await twoRunners();
    estate.change(1, { description: 'edited' });
    const { code, outputs, summary } = await runAction({ arguments: '--reader native\n--exclude *.deploy' }, estate);
    expect([code, outputs['exit-code'], estate.runnersRead()]).toEqual([2, '2', ['1']]);
    expect(Object.keys(outputs).sort()).toEqual(Object.keys(action.outputs).sort());
    expect(summary).toBe(readFileSync(outputs.markdown, 'utf8'));
    expect((await runAction({ 'fail-on': 'error' }, estate)).code).toBe(0);
  });

  it('takes an input as a name, whatever is in it', async () => {
    const { code, stderr } = await runAction({ inputs: '--my $(echo x) state.json' }, { cwd: scratch() });
    expect([code, stderr]).toEqual([1, expect.stringContaining('--my $(echo x) state.json: no such file')]);
  });
});

it('finds the providers that a change bumps', async () => {
  const lock = (versions) =>
    Object.entries(versions)
      .map(
        ([name, version]) =>
          `provider "registry.terraform.io/hashicorp/${name}" {\r\n  version     = "${version}"\r\n}\r\n`,
      )
      .join('');
  const root = scratch({ 'prod/.terraform.lock.hcl': lock({ aws: '5.100.0', google: '6.49.2', random: '3.0.0' }) });
  const sh = (script) => run('sh', ['-ec', script], { cwd: join(root, 'prod'), env: { ...BARE_ENV, PROJECT } });
  await sh('git init -q .. && git add . && git -c user.name=test -c user.email=test@example.com commit -qm lock');
  const unchanged = await runAction({ command: 'audit', 'bumped-since': 'HEAD' }, { cwd: join(root, 'prod') });
  expect([unchanged.code, unchanged.outputs]).toEqual([0, { 'exit-code': '0' }]);
  writeFiles(root, {
    'prod/.terraform.lock.hcl': lock({ aws: '6.46.0', google: '6.49.2', random: '4 --fix', tls: '4.0.0' }),
  });
  expect((await sh('sh "$PROJECT/ci/bumped-providers.sh" HEAD')).stdout).toBe('--from=aws@5.100.0 --to=aws@6.46.0\n');
});
