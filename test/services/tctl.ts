import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratch, writeFiles } from '../support/scratch.js';

const PROGRAM = readFileSync(new URL('tctl-program.cjs', import.meta.url), 'utf8');

/**
 * A stand-in for Teleport's `tctl`, written from its source. `clusters` maps an address to `{ objects }`, with `hidden`
 * names that the caller may not read, or to the `error` or raw `output` that every call gets.
 */
export function standInTctl(clusters) {
  const directory = scratch({ 'package.json': { type: 'commonjs' }, 'clusters.json': clusters });
  writeFiles(directory, { tctl: `#!${process.execPath}\n${PROGRAM}` });
  chmodSync(join(directory, 'tctl'), 0o755);
  const log = join(directory, 'calls');
  return {
    env: { PATH: [directory, process.env.PATH].join(delimiter) },
    calls: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
  };
}
