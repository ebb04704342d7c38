import { field, type Value } from '../model/value.js';
import { listed, type Where } from './places.js';
import type { Spot } from './spot.js';

function isPolicy(spot: Spot): boolean {
  if (spot.parent !== spot.holder) return spot.parent !== undefined && isPolicy(spot.parent);
  return field(spot.desired, 'Statement') !== undefined && field(spot.actual, 'Statement') !== undefined;
}

/** These parts of any document in the grammar of IAM policies, which other clouds and object stores share. */
export function inPolicy(...parts: string[]): (spot: Spot) => boolean {
  const atPart: Where = listed({ '*': parts.map((part) => `**>${part}`) });
  return (spot) => spot.holder !== undefined && atPart(spot) && isPolicy(spot);
}

/** The parts that hold one value or a set of them. */
export const inPolicySet = inPolicy(
  'Statement',
  'Statement.{,Not}{Action,Resource}',
  'Statement.{,Not}Principal.*',
  'Statement.Condition.*.**',
);

export function listOf(value: Value): Value[] {
  return Array.isArray(value) ? value : [value];
}
