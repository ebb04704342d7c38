import { isObject, mapFields, type Attributes, type Value } from '../../model/value.js';

const PRIMITIVES: Value[] = ['string', 'number', 'bool', 'dynamic'];
const COLLECTIONS: (Value | undefined)[] = ['list', 'set', 'map', 'object', 'tuple'];

/** A state file stores a dynamically typed attribute as `{value, type}`. Returns the same object where there is none. */
export function unwrapDynamic(attributes: Attributes): Attributes {
  return holdsWrapper(attributes) ? mapFields(attributes, unwrapField) : attributes;
}

function unwrapField(value: Value): Value {
  return isWrapper(value) ? (value.value ?? null) : unwrapInside(value);
}

function unwrapInside(value: Value): Value {
  if (Array.isArray(value)) return value.map(unwrapInside);
  return isObject(value) ? mapFields(value, unwrapField) : value;
}

function holdsWrapper(value: Value | undefined): boolean {
  if (Array.isArray(value)) return value.some(holdsWrapper);
  if (!isObject(value)) return false;
  for (const name in value) {
    const inner = value[name];
    if (typeof inner === 'object' && (isWrapper(inner) || holdsWrapper(inner))) return true;
  }
  return false;
}

/** Terraform sorts the keys of maps and objects, so only its wrapper has `value` before `type`. */
function isWrapper(value: Value): value is Attributes {
  if (!isObject(value) || value.value === undefined || value.type === undefined) return false;
  const names = Object.keys(value);
  if (names.length !== 2) return false;
  if (Array.isArray(value.type))
    return value.type.length > 1 && COLLECTIONS.includes(value.type[0]) && typeof value.value === 'object';
  return names[0] === 'value' && PRIMITIVES.includes(value.type);
}
