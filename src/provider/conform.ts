import type { Path } from '../model/path.js';
import type { CtyType, NestedSchema, Schema } from '../model/schema.js';
import { field, isKnown, isObject, mapFields, UNKNOWN, type Attributes, type Value } from '../model/value.js';

/** Told of each value that cannot be converted to its type, which becomes UNKNOWN. */
type OnMismatch = (path: Path) => void;

/**
 * Gives values as written, or as stored, the exact shape of a schema, by Terraform's conversions: `"80"` becomes 80, an
 * unset attribute null and a missing block an empty list. Names that the schema lacks are dropped.
 */
export function conform(values: Attributes, schema: Schema, onMismatch: OnMismatch = () => {}): Attributes {
  function object(value: Value | undefined, { attributes, blocks }: Schema, path: Path): Attributes {
    const result: Attributes = {};
    for (const name in attributes) result[name] = typed(field(value, name), attributes[name]!.type, path, name);
    for (const name in blocks) result[name] = block(field(value, name) ?? null, blocks[name]!, [...path, name]);
    return result;
  }

  function block(value: Value, { nesting, schema: inner }: NestedSchema, path: Path): Value {
    if (value === UNKNOWN) return value;
    const one = (item: Value, at: Path) => (isObject(item) ? object(item, inner, at) : mismatch(item, at));
    // Written without a schema at hand, a block is a list in HCL and may be an object in JSON.
    const all = Array.isArray(value) ? value : value === null ? [] : [value];
    if (nesting === 'map') {
      const labelled = all.flatMap((item) => (isObject(item) ? Object.entries(item) : []));
      return Object.fromEntries(labelled.map(([label, item]) => [label, one(item, [...path, label])]));
    }
    if (nesting === 'list' || nesting === 'set') {
      // The SDK stores a block with nothing in it as null.
      const converted = all.map((item, i) => one(item ?? {}, [...path, i]));
      return nesting === 'set' ? distinct(converted) : converted;
    }
    if (all.length > 1) return mismatch(value, path);
    return all[0] == null && nesting === 'single' ? null : one(all[0] ?? {}, path);
  }

  function typed(value: Value | undefined, type: CtyType, parent: Path, step: string | number): Value {
    if (value == null) return null;
    if (value === UNKNOWN || type === 'dynamic') return value;
    if (typeof type === 'string') return primitive(value, type) ?? mismatch(value, [...parent, step]);
    const path = [...parent, step];
    if (type[0] === 'object' || type[0] === 'map') {
      if (!isObject(value)) return mismatch(value, path);
      if (type[0] === 'object')
        return mapFields(type[1], (inner, name) => typed(field(value, name), inner, path, name));
      return mapFields(value, (item, key) => typed(item, type[1], path, key));
    }
    if (type[0] === 'tuple') {
      if (!Array.isArray(value) || value.length !== type[1].length) return mismatch(value, path);
      return type[1].map((inner, i) => typed(value[i], inner, path, i));
    }
    const all = isObject(value) && type[1][0] === 'object' ? [value] : value;
    if (!Array.isArray(all)) return mismatch(value, path);
    const converted = all.map((item, i) => typed(item, type[1], path, i));
    return type[0] === 'set' ? distinct(converted) : converted;
  }

  function mismatch(value: Value, path: Path): Value {
    if (value !== UNKNOWN) onMismatch(path);
    return UNKNOWN;
  }

  return object(values, schema, []);
}

function primitive(value: Value, type: 'string' | 'number' | 'bool'): Value | undefined {
  if (typeof value === 'object') return undefined;
  if (type === 'string') return String(value);
  if (type === 'bool') return typeof value === 'boolean' ? value : BOOLEANS.get(value);
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value)
    ? numberOf(value)
    : undefined;
}

/** Integers beyond 2^53 stay decimal strings, as in the rest of the model. */
export function numberOf(digits: string): number | string {
  return /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits)) ? digits : Number(digits);
}

const BOOLEANS = new Map<Value, boolean>([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function distinct(all: Value[]): Value[] {
  if (all.length < 2) return all;
  return [
    ...new Map<string | number, Value>(all.map((item, i) => [isKnown(item) ? JSON.stringify(item) : i, item])).values(),
  ];
}
