import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './cli.js';
import { scratch } from './scratch.js';

/** What a fresh clone would hold. Packing rebuilds dist/, which other tests are running, so it happens in a copy. */
export function copyOfProject() {
  const copy = scratch();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: PROJECT });
  for (const file of files.toString().split('\0')) {
    if (file && existsSync(join(PROJECT, file))) cpSync(join(PROJECT, file), join(copy, file));
  }
  return copy;
}
