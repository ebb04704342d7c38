import type { Terminal } from '../reporters/terminal.js';
import type { Flags } from './options.js';

/** Lines are wrapped only where the width is known, so that a pipe gets each message on one line. */
export function stdoutTerminal({ color = true, verbose = false }: Flags): Terminal {
  const { env, stdout } = process;
  const isForced = env.FORCE_COLOR !== undefined && !['0', 'false'].includes(env.FORCE_COLOR);
  const isAble = env.FORCE_COLOR === undefined && stdout.isTTY === true && env.TERM !== 'dumb';
  return {
    width: stdout.columns || Number(env.COLUMNS) || Infinity,
    color: color && !env.NO_COLOR && (isForced || isAble),
    verbose,
  };
}
