// Under `npm install --global GIT_URL`, npm links its temporary clone into the global folder, unpacks the built package
// through that link, and deletes the clone: it reports success, and nothing is installed. A real folder there avoids it.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const clone = realpathSync('.');

if (process.env.npm_config_global === 'true' && basename(clone).startsWith('git-clone')) {
  const link = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'terraform-drift');
  if (existsSync(link) && realpathSync(link) === clone) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
