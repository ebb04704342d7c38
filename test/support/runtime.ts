import { BARE_ENV } from './cli.js';
import { scratch } from './scratch.js';

export function testRuntime({ env, ...overrides } = {}) {
  return {
    env: { ...BARE_ENV, ...env },
    cwd: process.cwd(),
    cacheDirectory: scratch(),
    signal: new AbortController().signal,
    readStdin: async () => new Uint8Array(),
    progress() {},
    trace() {},
    ...overrides,
  };
}
