import { cached } from '../model/collections.js';
import type { Spot } from './spot.js';
import { USER_MAPS, VERBATIM } from './tables/verbatim.js';

/**
 * Trails by resource type. In both, `*` is any part of one name and `{a,b}` is either. `**` spans names but does not
 * enter a document. A trail that starts with `**.` goes by name alone, at any depth, and so is not trusted in text that
 * is kept byte for byte.
 */
export type Places = Readonly<Record<string, readonly string[]>>;

export type Place = Pick<Spot, 'type' | 'trail'>;
export type Where = (place: Place) => boolean;

const SYNTAX: Record<string, string> = {
  '**.': '(?:[^>]*\\.)?',
  '**': '[^>]*',
  '*': '[^.>]*',
  '{': '(?:',
  '}': ')',
  ',': '|',
};

function compile(patterns: readonly string[]): RegExp {
  const translate = (token: string) => SYNTAX[token] ?? `\\${token}`;
  return new RegExp(`^(?:${patterns.map((pattern) => pattern.replace(/\*\*\.|\*\*|[^\w>]/g, translate)).join('|')})$`);
}

const typePatterns = new Map<string, RegExp>();

function patternsFor(table: Places, type: string): string[] {
  const fits = (types: string) =>
    /^\w+$/.test(types) ? types === type : cached(typePatterns, types, () => compile([types])).test(type);
  return Object.entries(table).flatMap(([types, patterns]) => (fits(types) ? patterns : []));
}

/** Compiles a table only for the types in use, and answers once for each trail. */
function remembered<Answer>(prepare: (type: string) => (trail: string) => Answer): (place: Place) => Answer {
  const byType = new Map<string, { answer: (trail: string) => Answer; answers: Map<string, Answer> }>();
  return ({ type, trail }) => {
    const { answer, answers } =
      byType.get(type) ?? cached(byType, type, () => ({ answer: prepare(type), answers: new Map() }));
    return answers.get(trail) ?? cached(answers, trail, () => answer(trail));
  };
}

function matcher(patterns: string[]): (trail: string) => boolean {
  const pattern = patterns.length > 0 && compile(patterns);
  return (trail) => pattern && pattern.test(trail);
}

/** The listed places, whatever they hold. */
export function listed(table: Places): Where {
  return remembered((type) => matcher(patternsFor(table, type)));
}

/** An entry of a map whose keys and values are the user's data, such as a tag. */
export const inUserMap = listed(USER_MAPS);
const inVerbatim = listed(VERBATIM);

export const isVerbatim: Where = (spot) => inUserMap(spot) || inVerbatim(spot);

function trustingMatcher(patterns: string[], type: string): (trail: string) => boolean {
  const exact = matcher(patterns.filter((pattern) => !pattern.startsWith('**.')));
  const byName = matcher(patterns.filter((pattern) => pattern.startsWith('**.')));
  return (trail) => exact(trail) || (byName(trail) && !isVerbatim({ type, trail }));
}

export function places(table: Places): Where {
  return remembered((type) => trustingMatcher(patternsFor(table, type), type));
}

/** Table rows that say something about places: finds what is said about one. */
export function lookup<Row extends { at: Places }>(rows: readonly Row[]): (place: Place) => Row[] {
  return remembered((type) => {
    const compiled = rows.map((row) => ({ row, holds: trustingMatcher(patternsFor(row.at, type), type) }));
    return (trail) => compiled.filter(({ holds }) => holds(trail)).map(({ row }) => row);
  });
}
