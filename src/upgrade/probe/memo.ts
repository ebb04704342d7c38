import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cached } from '../../model/collections.js';
import type { Runtime } from '../../model/runtime.js';
import { UNKNOWN } from '../../model/value.js';

/** Raise this when a probe asks or answers differently. */
const FORMAT = 1;

/** Answers of two provider binaries, kept between runs. Questions are stored only as hashes. */
export interface Memo {
  /** The answer must be JSON that holds none of the user's secrets. One that rejects is not kept. */
  recall<Answer>(question: unknown, ask: () => Promise<Answer>): Promise<Answer>;
  /** Keeps what this run used, and nothing older. */
  save(): Promise<void>;
}

export async function openMemo(scope: unknown, runtime: Runtime): Promise<Memo> {
  const file = join(runtime.cacheDirectory, 'audits', `${digest([FORMAT, scope])}.json`);
  const stored = await readFile(file, 'utf8')
    .then((content) => new Map(JSON.parse(content) as [string, unknown][]))
    .catch(() => new Map<string, unknown>());
  const pending = new Map<string, Promise<unknown>>();
  const used = new Map<string, unknown>();
  return {
    recall<Answer>(question: unknown, ask: () => Promise<Answer>) {
      const key = digest(question);
      return cached(pending, key, async () => {
        const answer = stored.has(key) ? stored.get(key) : await ask();
        used.set(key, answer);
        return answer;
      }) as Promise<Answer>;
    },
    async save() {
      if ([...used.keys()].every((key) => stored.has(key))) return;
      const draft = `${file}.${randomUUID()}`;
      // A cache that cannot be written only costs time.
      await mkdir(dirname(file), { recursive: true })
        .then(() => writeFile(draft, JSON.stringify([...used]), { mode: 0o600 }))
        .then(() => rename(draft, file))
        .catch(() => {});
    },
  };
}

function digest(value: unknown): string {
  const json = JSON.stringify(value, (_name, item: unknown) => (item === UNKNOWN ? { '\0': 'unknown' } : item));
  return createHash('sha256').update(json).digest('hex').slice(0, 32);
}
