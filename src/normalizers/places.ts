import { cached } from '../model/collections.js';
import type { Spot } from './spot.js';
import { USER_MAPS, VERBATIM } from './tables/verbatim.js';

/**
 * Trails by resource type. In both, `*` is any part of one name and `{a,b}` is either. `**` spans names but does not
 * enter a document. A trail that starts with `**.` goes by name alone, at any depth, and so is not trusted in text that
 * is kept byte for byte.
 */
export type Places = Readonly<Record<string, readonly string[]>>;

export type Where = (spot: Pick<Spot, 'type' | 'trail'>) => boolean;

const SYNTAX: Record<string, string> = {
  '**.': '(?:[^>]*\\.)?',
  '**': '[^>]*',
  '*': '[^.>]*',
  '{': '(?:',
  '}': ')',
  ',': '|',
};

function compile(patterns: readonly string[]): RegExp {
  const source = patterns.map((pattern) =>
    pattern.replace(/\*\*\.|\*\*|[^\w>]/g, (token) => SYNTAX[token] ?? `\\${token}`),
  );
  return new RegExp(patterns.length === 0 ? '(?!)' : `^(?:${source.join('|')})$`);
}

/** Patterns are compiled on first use, and only those for the types in use. */
function matcher(table: Places, accept: (pattern: string) => boolean): Where {
  const byType = new Map<string, RegExp>();
  let rows: [RegExp, readonly string[]][] | undefined;
  const patternsOf = (type: string) =>
    (rows ??= Object.entries(table).map(([types, patterns]) => [compile([types]), patterns]))
      .flatMap(([types, patterns]) => (types.test(type) ? patterns : []))
      .filter(accept);
  return ({ type, trail }) => cached(byType, type, () => compile(patternsOf(type))).test(trail);
}

/** The listed places, whatever they hold. */
export function listed(table: Places): Where {
  return matcher(table, () => true);
}

/** An entry of a map whose keys and values are the user's data, such as a tag. */
export const inUserMap = listed(USER_MAPS);
const inVerbatim = listed(VERBATIM);

export const isVerbatim: Where = (spot) => inUserMap(spot) || inVerbatim(spot);

export function places(table: Places): Where {
  const exact = matcher(table, (pattern) => !pattern.startsWith('**.'));
  const byName = matcher(table, (pattern) => pattern.startsWith('**.'));
  return (spot) => exact(spot) || (byName(spot) && !isVerbatim(spot));
}

/** Table rows that say something about places: finds what is said about one. */
export function lookup<Row extends { at: Places }>(rows: readonly Row[]): (spot: Parameters<Where>[0]) => Row[] {
  const compiled = rows.map((row) => ({ row, holds: places(row.at) }));
  return (spot) => compiled.filter(({ holds }) => holds(spot)).map(({ row }) => row);
}
