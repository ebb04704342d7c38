import { distance } from 'fastest-levenshtein';
import { compareText } from './collections.js';

/** The names that a mistyped one was most likely meant to be, best first. */
export function nearest(typed: string, names: Iterable<string>, most = 3): string[] {
  const scored = [...new Set(names)].map((name) => ({ name, score: name.includes(typed) ? 0 : distance(typed, name) }));
  scored.sort((a, b) => a.score - b.score || a.name.length - b.name.length || compareText(a.name, b.name));
  const limit = 2 * (scored[0]?.score ?? 0) + 1;
  return scored.slice(0, most).flatMap(({ name, score }) => (score <= limit ? name : []));
}
