import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { brief, PROJECT, report } from '../support/cli.js';
import { reportErrors } from '../support/schemas.js';
import { scratch } from '../support/scratch.js';
import { twoRunners } from './estate.js';

const stored = (name) => `${PROJECT}fixtures/formats/${name}`;

async function drifted(files) {
  const estate = await twoRunners(files);
  estate.change(1, { description: 'edited', maximum_timeout: 900 });
  estate.change(2, { description: 'edited' });
  return estate;
}

it.each([
  ['--target', ['--target', '*.build'], {}],
  ['--exclude', ['--exclude', 'gitlab_user_runner.deploy'], {}],
  ['an ignore', [], { '.terraform-drift.yml': 'ignore:\n  - { address: "*.deploy", reason: Not ours. }' }],
  ['.driftignore', [], { '.driftignore': 'gitlab_user_runner\n!gitlab_user_runner.1\n' }],
])('does not read what %s leaves out, and calls it skipped', async (_name, args, files) => {
  const estate = await drifted(files);
  const { summary, notes } = await estate.scan(...args);
  expect(summary).toMatchObject({ checked: 1, skipped: 1, unchecked: 0, findings: 2 });
  expect([estate.runnersRead(), notes]).toEqual([['1'], []]);
});

it('fails when no --target matches', async () => {
  expect(await (await drifted()).scan('--target', 'gitlab_user_runner.biuld')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no resource matches --target gitlab_user_runner.biuld'),
  });
});

it('honours a field in .driftignore, unless --no-config', async () => {
  const estate = await drifted({ '.driftignore': 'gitlab_user_runner.*.description' });
  expect(brief(await estate.scan())).toEqual(['drift gitlab_user_runner.build maximum_timeout']);
  expect((await estate.scan('--no-config')).findings).toHaveLength(3);
});

it('applies a policy file of version 1, found beside the input', async () => {
  const estate = await drifted({ '.terraform-drift.yml': readFileSync(stored('policy-1.yml')) });
  const result = await report(['scan', estate.cwd], { cwd: scratch(), env: estate.env });
  expect(brief(result)).toEqual(['drift gitlab_user_runner.build maximum_timeout']);
  expect(result).toMatchObject({ code: 2, summary: { ignored: 2 }, findings: [{ severity: 'info' }] });
  expect(result.notes).toEqual([
    expect.stringMatching(/drift.yml:\d+: the ignore for gitlab_user_runner.build expired on 2020-01-31/),
    expect.stringMatching(/drift.yml:\d+: the ignore for module.gone is unused/),
  ]);
  expect((await estate.scan('--fail-on', 'warning')).code).toBe(0);
});

it('reads a baseline of version 1, and reports what has changed again', async () => {
  const estate = await drifted();
  expect(await estate.scan('--baseline', stored('baseline-1.json'))).toMatchObject({
    code: 0,
    summary: { baselined: 3 },
  });
  estate.change(2, { description: 'edited again' });
  const result = await estate.scan('--baseline', stored('baseline-1.json'), '--output', 'json=next.json');
  expect([result.code, brief(result)]).toEqual([2, ['drift gitlab_user_runner.deploy description']]);
  expect(reportErrors(JSON.parse(readFileSync(join(estate.cwd, 'next.json'), 'utf8')))).toEqual([]);
  expect(await estate.scan('--baseline', 'next.json')).toMatchObject({ code: 0, summary: { baselined: 3 } });
});

it("takes the manual's example", async () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(readFileSync(`${PROJECT}docs/configuration.md`, 'utf8'));
  expect(await (await drifted({ '.terraform-drift.yml': example })).scan()).toMatchObject({
    code: 0,
    summary: { findings: 3 },
  });
});
