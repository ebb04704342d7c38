import type { Finding } from '../model/finding.js';
import { isObject, type Json } from '../model/value.js';
import { holdsSecret } from './hidden.js';
import { wildcard, type Matcher } from './wildcard.js';

const STEP = /\[("(?:[^"\\]|\\.)*")\]|\[(\d+|\*)\]|(?:^|\.)([^.["\]]+)/sy;
const ANY_DEPTH = '**';

type Pattern = (Matcher | typeof ANY_DEPTH)[];

/** The steps of `a[0].b["c.d"]`, all as text. Undefined for what is no path. */
export function stepsOf(path: string): string[] | undefined {
  const steps: string[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < path.length;) {
    const [, quoted, index, name] = STEP.exec(path) ?? [];
    const step = quoted === undefined ? (index ?? name) : unquote(quoted);
    if (step === undefined) return undefined;
    steps.push(step);
  }
  return steps;
}

function unquote(quoted: string): string | undefined {
  try {
    return (JSON.parse(quoted) as string).replace(/([$%])\1\{/g, '$1{');
  } catch {
    return undefined;
  }
}

/**
 * Whether the patterns cover all that a finding says has changed. `*` stands for any part of one step, in a list, a set
 * or a map, and `**` for any number of steps. What lies below a covered place is covered.
 */
export function pathGlobs(texts: string[]): Matcher<Finding> {
  const patterns = texts.map((text): Pattern =>
    (stepsOf(text) ?? [text]).map((step) => (step === ANY_DEPTH ? step : wildcard(step))),
  );
  return (finding) => {
    const steps = finding.path === undefined ? undefined : stepsOf(finding.path);
    const rests = steps?.reduce(advance, patterns) ?? [];
    if (rests.length === 0) return false;
    if (rests.some(isComplete)) return true;
    // The finding is about a whole collection, and the patterns about places inside it.
    const { expected = null, actual = null } = finding;
    const [before, after] = [without(rests, expected), without(rests, actual)];
    return before === after && without([], expected) !== without([], actual) && !holdsSecret(before ?? null);
  };
}

function isComplete(pattern: Pattern): boolean {
  return pattern.every((step) => step === ANY_DEPTH);
}

/** What is left of the patterns one step further down. */
function advance(patterns: Pattern[], step: string): Pattern[] {
  return patterns.flatMap((pattern): Pattern[] => {
    const [head, ...tail] = pattern;
    if (head === undefined || isComplete(pattern)) return [[]];
    if (head === ANY_DEPTH) return [pattern, ...advance([tail], step)];
    return head(step) ? [tail] : [];
  });
}

/** The value as comparable text, less the covered places. A map that is left empty is like none. */
function without(patterns: Pattern[], value: Json): string | undefined {
  if (value === null || patterns.some(isComplete)) return undefined;
  if (typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).flatMap(([name, item]) => {
    const rest = without(advance(patterns, name), item);
    if (!isObject(value)) return rest ?? '';
    return rest === undefined ? [] : `${JSON.stringify(name)}:${rest}`;
  });
  if (!isObject(value)) return `${entries.length}[${entries.join()}]`;
  return entries.length === 0 ? undefined : `{${entries.sort().join()}}`;
}
