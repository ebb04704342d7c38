import { chmodSync, readFileSync } from 'node:fs';
import { arch, platform } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PROJECT } from '../support/cli.js';
import { scratch, writeFiles } from '../support/scratch.js';

export const PLATFORM = `${platform()}_${arch() === 'x64' ? 'amd64' : arch()}`;

let program;

/** Installs provider-program.ts into a root module, where `terraform init` would put it. */
export function installStandIn(directory, version = '1.0.0') {
  program ??= buildSync({
    entryPoints: [`${PROJECT}test/services/provider-program.ts`],
    bundle: true,
    platform: 'node',
    write: false,
  }).outputFiles[0].text;
  const file = `.terraform/providers/registry.terraform.io/hashicorp/standin/${version}/${PLATFORM}/terraform-provider-standin_v${version}`;
  writeFiles(directory, { [file]: `#!${process.execPath}\n${program}` });
  chmodSync(join(directory, file), 0o755);
}

/** Where stand-ins started with `env` record what they were asked. */
export function standInLog() {
  const file = join(scratch({ log: '' }), 'log');
  const entries = (call) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.call === call);
  return { env: { STANDIN_LOG: file }, entries, alive: () => entries('start').filter(({ pid }) => isAlive(pid)) };
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie where nothing reaps it, as in a container.
    return platform() !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
