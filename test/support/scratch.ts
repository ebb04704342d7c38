import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// Under vitest, the global set-up owns the parent folder and removes it.
const parent = process.env.TERRAFORM_DRIFT_SCRATCH ?? ownParent();

function ownParent() {
  const directory = mkdtempSync(join(tmpdir(), 'drift-'));
  process.on('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A new temporary folder with these files. A value that is not text or bytes is written as JSON. */
export function scratch(files = {}) {
  const directory = mkdtempSync(join(parent, 'd'));
  writeFiles(directory, files);
  return directory;
}

export function writeFiles(directory, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = join(directory, name);
    mkdirSync(dirname(file), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(file, isRaw ? content : JSON.stringify(content));
  }
}
