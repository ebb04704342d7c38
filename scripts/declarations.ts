// Writes the declarations that the library's entry point reaches, and no others.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ALL = 'dist/all-types';

// It also complains of internal types that cannot be named, which are not shipped. A file that is needed fails below.
const tsc = ['node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', ALL];
const { stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });

const reached = new Set(['index.d.ts']);
for (const file of reached) {
  if (!existsSync(join(ALL, file))) throw new Error(`tsc did not write ${file}:\n${stdout}${stderr}`);
  cpSync(join(ALL, file), join('dist/types', file));
  for (const [, path] of readFileSync(join(ALL, file), 'utf8').matchAll(/['"](\.\.?\/[^'"]+)\.js['"]/g))
    reached.add(join(dirname(file), `${path}.d.ts`));
}
rmSync(ALL, { recursive: true });
