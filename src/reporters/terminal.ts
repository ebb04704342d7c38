import { Chalk, type ChalkInstance } from 'chalk';
import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import { disarm, oneLine } from './text.js';

export interface Terminal {
  /** Infinity where nothing should be wrapped. */
  width: number;
  color: boolean;
  /** Fold and shorten nothing. */
  verbose: boolean;
}

const NARROWEST = 16;

export function paletteOf({ color }: Terminal): ChalkInstance {
  return new Chalk({ level: color ? 1 : 0 });
}

/** Any text as harmless lines that fit: the first after `lead`, the others below it. */
export function wrap(text: string, width: number, lead = ''): string[] {
  const safe = oneLine(text);
  const room = Math.max(width - lead.length, NARROWEST);
  // No character is wider than two columns.
  if (safe.length * 2 <= room) return [lead + safe];
  return wrapAnsi(safe, room, { hard: true })
    .split('\n')
    .map((line, i) => (i === 0 ? lead : ' '.repeat(lead.length)) + disarm(line));
}

/** Harmless cells, which may hold colors and line breaks, in aligned columns without borders. */
export function columns(rows: string[][], indent: string, colWidths: number[] = []): string[] {
  const grid = new Table({
    colWidths,
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 2, compact: true },
  });
  grid.push(...rows);
  return grid
    .toString()
    .split('\n')
    .map((line) => (indent + line).trimEnd());
}

const NO_BORDERS = Object.fromEntries(
  ['top', 'bottom']
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .concat('left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle')
    .map((name) => [name, '']),
);

export function paragraphs(parts: string[][]): string {
  const filled = parts.filter((part) => part.length > 0);
  return `${filled.map((part) => part.join('\n')).join('\n\n')}\n`;
}
