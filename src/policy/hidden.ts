import type { Json } from '../model/value.js';

/** Two redacted values look alike whatever they hold, so they prove nothing by being equal. */
export function holdsSecret(value: Json): boolean {
  return JSON.stringify(value).includes('(sensitive)');
}
