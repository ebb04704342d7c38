import type { Attributes, Value } from './value.js';

/** The object or list that a JSON string holds, if it holds one. */
export function embeddedJson(value: Value | undefined): Attributes | Value[] | undefined {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return undefined;
  try {
    return JSON.parse(value) as Attributes | Value[];
  } catch {
    return undefined;
  }
}
