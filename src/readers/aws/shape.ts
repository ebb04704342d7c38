import { blocks, field, isObject, items, mapFields, type Attributes, type Value } from '../../model/value.js';

/** Attributes straight from an SDK reply, with `undefined` wherever the API left something out. */
export interface Shape {
  [name: string]: Part;
}
/** An object literal widens the type of UNKNOWN to `symbol`. */
type Part = Value | symbol | undefined | Shape | Part[];

/** The provider stores what an API leaves out as null or as its type's zero; the stored value shows which. */
export function settle(shape: Shape, stored?: Value): Attributes {
  return mapFields(shape, (part, name) => settlePart(part, field(stored, name)));
}

function settlePart(part: Part, stored: Value | undefined): Value {
  if (part === undefined) return zeroLike(stored);
  if (Array.isArray(part)) return part.map((item, i) => settlePart(item, items(stored)[i] ?? items(stored)[0]));
  return typeof part === 'object' && part !== null ? settle(part, stored) : (part as Value);
}

function zeroLike(stored: Value | undefined): Value {
  if (typeof stored === 'string') return '';
  if (typeof stored === 'number') return 0;
  if (typeof stored === 'boolean') return false;
  return Array.isArray(stored) ? [] : isObject(stored) ? {} : null;
}

/** A nested block that is there when its part of the reply is. */
export function blockOf<Part>(part: Part | undefined, map: (part: Part) => Shape): Shape[] {
  return part === undefined ? [] : [map(part)];
}

/** A nested block with just the arguments that the state's provider version has. */
export function inStoredVersion(live: Shape, stored: Value | undefined): Shape {
  const [known] = blocks(stored);
  return known ? mapFields(known, (value, name) => (name in live ? live[name] : value)) : live;
}

/** The members of a set, in the order that the state has them, so that only a real change shows. */
export function inStoredOrder(live: (string | undefined)[] | undefined, stored: Value | undefined): string[] {
  const position = new Map(items(stored).map((item, i) => [item, i]));
  const rank = (item: string) => position.get(item) ?? position.size;
  return (live ?? []).filter((item) => item !== undefined).sort((a, b) => rank(a) - rank(b));
}
