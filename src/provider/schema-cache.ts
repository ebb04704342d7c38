import { createHash, randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Runtime } from '../model/runtime.js';
import type { Protocol } from './protocol.js';
import { decodeSchemas, type ProviderSchemas } from './schemas.js';

const SAMPLE_BYTES = 64 * 1024;
const HEADER_BYTES = 5;

/**
 * The same for every copy of one build. A binary can exceed a gigabyte, so only its start is hashed, where Go puts a
 * build id that derives from all of its content.
 */
export function fingerprint(binary: string): string {
  const file = openSync(binary, 'r');
  try {
    const sample = Buffer.alloc(SAMPLE_BYTES);
    readSync(file, sample, 0, SAMPLE_BYTES, 0);
    const hash = createHash('sha256')
      .update(sample)
      .update(String(fstatSync(file).size));
    return `${basename(binary)}-${hash.digest('hex').slice(0, 16)}`;
  } finally {
    closeSync(file);
  }
}

/** The file holds the protocol's number, the length of the provider's reply, and that reply. */
export function schemaFile(binary: string, runtime: Runtime): string {
  return join(runtime.cacheDirectory, 'schemas', fingerprint(binary));
}

export function readCachedSchemas(file: string): ProviderSchemas | undefined {
  try {
    const bytes = readFileSync(file);
    const reply = bytes.subarray(HEADER_BYTES);
    const protocol = bytes[0];
    const isWhole = (protocol === 5 || protocol === 6) && bytes.readUInt32BE(1) === reply.length;
    return isWhole ? decodeSchemas(protocol, reply) : undefined;
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only costs time. */
export async function cacheSchemas(file: string, protocol: Protocol, reply: Uint8Array): Promise<void> {
  const header = Buffer.alloc(HEADER_BYTES, protocol);
  header.writeUInt32BE(reply.length, 1);
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, [header, reply]);
    await rename(draft, file);
  } catch {
    await rm(draft, { force: true }).catch(() => {});
  }
}
