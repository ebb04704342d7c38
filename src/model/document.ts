import { compareText } from './collections.js';
import { isObject, type Attributes, type Value } from './value.js';

/** The object or list that a JSON string holds, if it holds one. */
export function embeddedJson(value: Value | undefined): Attributes | Value[] | undefined {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return undefined;
  try {
    return JSON.parse(value) as Attributes | Value[];
  } catch {
    return undefined;
  }
}

/** A replacer with which `JSON.stringify` writes the keys of every object in order. */
export function sortKeys(_name: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value;
}
