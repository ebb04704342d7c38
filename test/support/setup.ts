import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default async function setup() {
  await import('../../scripts/build.js');
  const scratch = mkdtempSync(join(tmpdir(), 'drift-'));
  process.env.TERRAFORM_DRIFT_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
