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

const compiled = new Map<string | readonly string[], (text: string) => boolean>();

/** Most patterns serve many types, and are compiled once for all of them. */
function matches(patterns: string | readonly string[], text: string): boolean {
  return cached(compiled, patterns, () => {
    if (typeof patterns === 'string' && /^\w+$/.test(patterns)) return (text) => text === patterns;
    const pattern = compile([patterns].flat());
    return (text) => pattern.test(text);
  })(text);
}

const answersByPlace = new Map<string, unknown[]>();
let last = { type: '', trail: '', answers: [] as unknown[] };
let tables = 0;

/** Reads a table only for the types in use, and answers once for each trail. */
function remembered<Answer>(prepare: (type: string) => (trail: string) => Answer): (place: Place) => Answer {
  const slot = tables++;
  const byType = new Map<string, (trail: string) => Answer>();
  const answer = (type: string, trail: string) => cached(byType, type, () => prepare(type))(trail);
  return ({ type, trail }) => {
    // Dozens of tables are asked about one place in a row.
    if (trail !== last.trail || type !== last.type) last = { type, trail, answers: answersAt(`${type} ${trail}`) };
    return (last.answers[slot] ??= answer(type, trail)) as Answer;
  };
}

const answersAt = (place: string) => cached(answersByPlace, place, () => []);

function entriesFor(table: Places, type: string): (readonly string[])[] {
  return Object.keys(table)
    .filter((types) => matches(types, type))
    .map((types) => table[types] ?? []);
}

/** The listed places, whatever they hold. */
export function listed(table: Places): Where {
  return remembered((type) => {
    const entries = entriesFor(table, type);
    return (trail) => entries.some((patterns) => matches(patterns, trail));
  });
}

/** An entry of a map whose keys and values are the user's data, such as a tag. */
export const inUserMap = listed(USER_MAPS);
const inVerbatim = listed(VERBATIM);

export const isVerbatim: Where = (spot) => inUserMap(spot) || inVerbatim(spot);

function trustingMatcher(table: Places, type: string): (trail: string) => boolean {
  const entries = entriesFor(table, type);
  const isExact = (trail: string) =>
    entries.flat().some((pattern) => !pattern.startsWith('**.') && matches(pattern, trail));
  return (trail) =>
    entries.some((patterns) => matches(patterns, trail)) && (!isVerbatim({ type, trail }) || isExact(trail));
}

export function places(table: Places): Where {
  return remembered((type) => trustingMatcher(table, type));
}

/** Table rows that say something about places: finds what is said about one. */
export function lookup<Row extends { at: Places }>(rows: readonly Row[]): (place: Place) => Row[] {
  return remembered((type) => {
    const tests = rows.map((row) => ({ row, holds: trustingMatcher(row.at, type) }));
    return (trail) => tests.filter(({ holds }) => holds(trail)).map(({ row }) => row);
  });
}
