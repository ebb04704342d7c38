import { InputError, messageOf } from '../model/errors.js';
import { complain, flush } from './streams.js';

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };
/** A provider is killed 2 s after it was asked to stop. */
const GRACE_MS = 5000;

const interruption = new AbortController();
let signalExitCode: number | undefined;

/** Aborted by Ctrl-C, SIGTERM or SIGHUP. */
export const interrupted = interruption.signal;

/** Runs a command, which sets `process.exitCode`, and ends the process once its output has left. */
export async function runToExit(command: () => Promise<unknown>): Promise<void> {
  // The SDKs warn about Node versions, sockets and credential sources; what matters reaches the report.
  process.removeAllListeners('warning');
  Object.assign(console, { warn() {} });
  for (const [name, number] of Object.entries(SIGNAL_NUMBERS)) process.on(name, () => interrupt(128 + number));
  // Child processes end with the signal, whichever way we leave.
  process.on('exit', () => interruption.abort());
  process.on('uncaughtException', (error) => {
    fail(error);
    interrupt(1);
  });
  // Should the command never finish, Node would otherwise leave with 0, as if all were clean.
  process.exitCode = 1;
  process.once('beforeExit', () => complain('unexpected failure: the run ended without a result.'));
  await command().catch(fail);
  if (!interrupted.aborted) await flush();
  process.exit(signalExitCode ?? process.exitCode);
}

/** Lets the command stop its child processes. A second signal does not wait for that. */
function interrupt(code: number): void {
  if (interrupted.aborted) process.exit(signalExitCode);
  signalExitCode = code;
  setTimeout(() => process.exit(code), GRACE_MS);
  interruption.abort();
}

function fail(error: unknown): void {
  process.exitCode = 1;
  if (interrupted.aborted) return;
  complain(error instanceof InputError ? error.message : `unexpected failure: ${messageOf(error)}`);
  if (!(error instanceof InputError) && error instanceof Error && process.argv.includes('--verbose'))
    process.stderr.write(`${error.stack?.match(/^ +at .*$/gm)?.join('\n') ?? ''}\n`);
}
