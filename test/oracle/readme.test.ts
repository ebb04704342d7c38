import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { startMoto } from '../lab/moto.js';
import { mirrorConfig, openWorkspace } from '../lab/workspace.js';
import { PROJECT } from '../support/cli.js';
import { copyOfProject } from '../support/project-copy.js';
import { run } from '../support/run.js';
import { scratch } from '../support/scratch.js';

const readme = readFileSync(join(PROJECT, 'README.md'), 'utf8');
const [shown, inClone, inModule] = [...readme.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);

async function shell(script, options) {
  const { code, stdout, stderr } = await run('sh', ['-ec', script], options);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

test('the README’s commands work on a fresh clone, and print what it shows', async () => {
  const prefix = scratch();
  const env = { ...process.env, npm_config_prefix: prefix, npm_config_prefer_offline: 'true', NO_COLOR: '1' };
  // CI runs `npm test` itself.
  const demo = await shell(inClone.replace(/^npm test.*$/m, ''), { cwd: copyOfProject(), env });
  expect(demo.split('\n')).toEqual(expect.arrayContaining(shown.split('\n').filter((line) => line.trim() !== '…')));

  const moto = await startMoto();
  const files = { 'main.tf': 'resource "aws_vpc" "main" {\n  cidr_block = "10.0.0.0/16"\n}\n' };
  const workspace = await openWorkspace({ files, services: [moto], generation: 'old' });
  await workspace.apply();
  const PATH = [join(prefix, 'bin'), workspace.env.PATH].join(delimiter);
  const asUser = { ...workspace.env, PATH, TF_CLI_CONFIG_FILE: mirrorConfig('old', 'new') };
  expect(await shell(inModule, { cwd: workspace.directory, env: asUser })).toContain('No drift found');
  await Promise.all([workspace.close(), moto.close()]);
});
