import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BARE_ENV, PROJECT } from '../support/cli.js';
import { run } from '../support/run.js';
import { scratch } from '../support/scratch.js';

function installation(files) {
  const folder = scratch(files);
  for (const name of ['bin', 'dist'])
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith('compiled') });
  const help = () => run(process.execPath, [join(folder, 'bin/terraform-drift.js'), '--help'], { env: BARE_ENV });
  return { dist: join(folder, 'dist'), help };
}

it('reuses compiled code, but not when it is damaged or the source has changed', async () => {
  const { dist, help } = installation();
  const first = await help();
  const compiled = join(dist, 'compiled', readdirSync(join(dist, 'compiled'))[0], 'cli.cjs');
  const written = statSync(compiled).mtimeMs;
  expect([await help(), statSync(compiled).mtimeMs]).toEqual([first, written]);

  writeFileSync(compiled, readFileSync(compiled).fill(7, 200));
  expect(await help()).toEqual(first);

  const source = join(dist, 'cli.cjs');
  writeFileSync(source, readFileSync(source, 'utf8').replace('Examples:', 'EXAMPLES:'));
  expect((await help()).stdout).toContain('EXAMPLES:');
});

it('runs where the cache cannot be written', async () => {
  const { help } = installation({ 'dist/compiled': 'a file in the way' });
  expect(await help()).toEqual({ code: 0, stdout: expect.stringContaining('Usage:'), stderr: '' });
});
