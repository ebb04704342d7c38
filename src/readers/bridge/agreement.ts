import type { Path } from '../../model/path.js';
import { schemaAt, type Schema } from '../../model/schema.js';
import {
  field,
  isEmpty,
  isKnown,
  isObject,
  items,
  mapFields,
  UNKNOWN,
  type Attributes,
  type Value,
} from '../../model/value.js';

/** The values with the live one put wherever they are unknown or ignored, so that no change can hang on those. */
export function fillFromLive(
  values: Attributes,
  live: Attributes,
  schema: Schema,
  ignores: (path: Path) => boolean = () => false,
): Attributes {
  function fill(value: Value, actual: Value | undefined, path: Path): Value {
    if (value === UNKNOWN) return actual ?? null;
    const position = schemaAt(schema, path);
    const isReadOnly = position?.attribute?.computed && !position.attribute.optional;
    if (!isReadOnly && ignores(path)) return actual ?? null;
    // The elements of a set cannot be paired.
    if (position?.isSet) return isKnown(value) ? value : (actual ?? null);
    if (Array.isArray(value)) {
      const filled = value.map((item, i) => fill(item, items(actual)[i], [...path, i]));
      return !isKnown(value) && value.length !== items(actual).length ? (actual ?? null) : filled;
    }
    if (!position?.isMap) {
      return isObject(value)
        ? mapFields(value, (item, name) => fill(item, field(actual, name), [...path, name]))
        : value;
    }
    const keys = new Set([value, actual].flatMap((map) => (isObject(map) ? Object.keys(map) : [])));
    const entries = [...keys]
      .map((key) => [key, fill(field(value, key) ?? null, field(actual, key), [...path, key])] as const)
      .filter(([, item]) => item !== null);
    return value === null && entries.length === 0 ? null : Object.fromEntries(entries);
  }
  return mapFields(values, (value, name) => fill(value, live[name], [name]));
}

/**
 * Whether the live object plainly holds these values. In a configuration, what is unset agrees with anything; in a
 * planned state, only with what is empty, zero or false, which the SDK does not tell from null.
 */
export function agrees(
  values: Attributes,
  live: Attributes,
  schema: Schema,
  kind: 'configured' | 'planned' = 'configured',
) {
  function same(value: Value | undefined, actual: Value | undefined, path: Path): boolean {
    if (value === actual) return true;
    if (isEmpty(value) && isEmpty(actual)) return true;
    if (kind === 'planned' && (value == null || actual == null)) return isBlank(value ?? actual);
    if (value == null) return true;
    if (typeof value !== 'object') return Boolean(schemaAt(schema, path)?.attribute?.writeOnly);
    const position = schemaAt(schema, path);
    if (Array.isArray(value)) {
      if (kind === 'configured' && value.length === 0 && !position?.attribute) return true;
      const unpaired = [...items(actual)];
      if (value.length !== unpaired.length) return false;
      return value.every((item, i) => {
        if (!position?.isSet) return same(item, unpaired[i], [...path, i]);
        const match = unpaired.findIndex((other) => same(item, other, [...path, i]));
        return match >= 0 && unpaired.splice(match, 1);
      });
    }
    if (!isObject(actual) || (position?.isMap && Object.keys(value).length !== Object.keys(actual).length))
      return false;
    return Object.entries(value).every(([name, item]) => same(item, field(actual, name), [...path, name]));
  }
  return Object.entries(values).every(([name, value]) => same(value, live[name], [name]));
}

function isBlank(value: Value | undefined): boolean {
  return !value || isEmpty(value);
}

/**
 * The live values of the arguments that a configuration leaves unset, which an apply resets unless they are defaults.
 * A computed argument may have a default too; only flags are listed, since the others are mostly names and ids.
 */
export function unsetValues(config: Value | undefined, live: Attributes, schema: Schema, prefix = ''): Value[] {
  const found: Value[] = [];
  for (const [name, actual] of Object.entries(live)) {
    const configured = field(config, name);
    const attribute = schema.attributes[name];
    const nested = attribute ? attribute.nested : schema.blocks[name];
    if (attribute ? configured == null : isEmpty(configured)) {
      const mayBeReset = !attribute || (attribute.optional && (!attribute.computed || attribute.type === 'bool'));
      if (mayBeReset && actual !== null && (actual === '' || !isEmpty(actual))) found.push([prefix + name, actual]);
    } else if (nested?.nesting === 'list') {
      for (const [i, item] of items(actual).entries()) {
        if (isObject(item)) found.push(...unsetValues(items(configured)[i], item, nested.schema, `${prefix}${name}.`));
      }
    } else if (nested || items(actual).some(isObject)) {
      found.push([prefix + name, configured ?? null, actual]);
    }
  }
  return found;
}
