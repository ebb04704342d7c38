import pLimit from 'p-limit';
import { ReadFailure } from '../../model/errors.js';
import type { Runtime } from '../../model/runtime.js';
import { Provider } from '../../provider/client.js';
import { ProviderExit } from '../../provider/process.js';
import type { ProviderSchemas } from '../../provider/schemas.js';
import type { DeadEnd } from './dead-end.js';

const CALL_TIMEOUT_MS = 60_000;

/** One release of a provider, cut off from every network. Its process starts with the first question. */
export class Session {
  #provider: Provider;
  #configured?: Promise<void>;
  readonly #limit = pLimit(8);

  constructor(
    readonly binary: string,
    private readonly name: string,
    private readonly deadEnd: DeadEnd,
    private readonly runtime: Runtime,
  ) {
    this.#provider = this.#open();
  }

  schemas(): Promise<ProviderSchemas> {
    return this.#provider.schemas();
  }

  /** Asks the configured provider. A provider can panic on one resource; the others then get a new process. */
  async ask<Answer>(question: (provider: Provider, signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const attempt = async () => {
      const provider = this.#provider;
      try {
        await (this.#configured ??= this.#configure(provider));
        return await question(provider, AbortSignal.timeout(CALL_TIMEOUT_MS));
      } catch (error) {
        if (error instanceof ProviderExit && provider === this.#provider) {
          // One at a time from here on, so that a second crash takes only its cause with it.
          this.#limit.concurrency = 1;
          this.#provider = this.#open();
          this.#configured = undefined;
        }
        throw error;
      }
    };
    return this.#limit(attempt).catch((error: unknown) => {
      if (error instanceof ProviderExit && !this.runtime.signal.aborted) return this.#limit(attempt);
      throw error;
    });
  }

  close(): Promise<void> {
    return this.#provider.close();
  }

  #open(): Provider {
    return new Provider(this.binary, { ...this.runtime, env: this.deadEnd.env });
  }

  async #configure(provider: Provider): Promise<void> {
    const settings = this.deadEnd.settings(this.name);
    const diagnostics = settings ? await provider.configure(settings, AbortSignal.timeout(CALL_TIMEOUT_MS)) : [];
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) throw new ReadFailure('provider-error', `It could not be set up without credentials: ${error.summary}`);
  }
}
