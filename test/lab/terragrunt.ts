import { cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BARE_ENV, PROJECT } from '../support/cli.js';
import { run } from '../support/run.js';
import { scratch } from '../support/scratch.js';
import { installPackages } from './install.js';

/** The units of `fixtures/inputs/terragrunt`, applied by real Terragrunt in a temporary folder. */
export async function applyTerragruntUnits() {
  const bin = join(installPackages('terragrunt', ['terragrunt=1.0.6', 'terraform=1.15.5']), 'bin');
  const directory = scratch();
  for (const folder of ['live', 'modules']) {
    cpSync(join(PROJECT, 'fixtures/inputs/terragrunt', folder), join(directory, folder), { recursive: true });
  }
  const env = { ...BARE_ENV, PATH: [bin, process.env.PATH].join(delimiter), TG_TF_PATH: 'terraform' };
  for (const unit of ['a', 'b']) {
    const cwd = join(directory, 'live', unit);
    const { code, stderr } = await run(join(bin, 'terragrunt'), ['apply', '-auto-approve'], { cwd, env });
    if (code !== 0) throw new Error(`terragrunt apply failed:\n${stderr}`);
  }
  return { directory, env };
}
