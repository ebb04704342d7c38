import { setMaxListeners } from 'node:events';
import { BARE_ENV } from './cli.js';
import { scratch } from './scratch.js';

export function testRuntime({ env, ...overrides } = {}) {
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  return {
    env: { ...BARE_ENV, ...env },
    cwd: process.cwd(),
    cacheDirectory: scratch(),
    signal,
    readStdin: async () => new Uint8Array(),
    progress() {},
    trace() {},
    ...overrides,
  };
}
