import { cached } from '../model/collections.js';
import type { Runtime } from '../model/runtime.js';
import { fingerprint } from '../provider/schema-cache.js';
import { openDeadEnd, type DeadEnd } from './probe/dead-end.js';
import { openMemo } from './probe/memo.js';
import type { Pair } from './probe/pair.js';
import { Session } from './probe/session.js';
import { obtain, type Obtained, type Wanted } from './versions/obtain.js';

/** The provider releases of one run. Each is fetched and started at most once, however many roots use it. */
export class Providers {
  readonly #failed = new Map<string, Obtained>();
  readonly #sessions = new Map<string, Session>();
  #deadEnd?: Promise<DeadEnd>;

  constructor(
    private readonly offline: boolean | undefined,
    private readonly runtime: Runtime,
  ) {}

  obtain = async (wanted: Wanted): Promise<Obtained> => {
    const key = `${wanted.source} ${wanted.version}`;
    const failed = this.#failed.get(key);
    const result = await obtain({ ...wanted, offline: this.offline || Boolean(failed) }, this.runtime);
    return 'failure' in result ? cached(this.#failed, key, () => result) : result;
  };

  /** `scope` tells one root's remembered answers from another's. */
  async pair(name: string, binaries: { before: string; after: string }, scope: unknown): Promise<Pair> {
    const deadEnd = await (this.#deadEnd ??= openDeadEnd(this.runtime));
    const session = (binary: string) =>
      cached(this.#sessions, fingerprint(binary), () => new Session(binary, name, deadEnd, this.runtime));
    const memo = await openMemo([fingerprint(binaries.before), fingerprint(binaries.after), scope], this.runtime);
    return { before: session(binaries.before), after: session(binaries.after), memo };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
    (await this.#deadEnd)?.close();
  }
}
