import { cached } from '../model/collections.js';
import type { CtyType, NestedSchema, Schema } from '../model/schema.js';
import { mapFields } from '../model/value.js';

/** An attribute or a nested block, in terms that let one be compared with the other. */
export interface Member {
  /** An attribute that is a list or set of objects can be written as blocks too. */
  syntax: 'argument' | 'blocks' | 'both';
  kind: 'string' | 'number' | 'bool' | 'dynamic' | 'list' | 'set' | 'map' | 'object' | 'tuple';
  inner?: Schema;
  required?: boolean;
  settable: boolean;
  computed?: boolean;
  deprecated?: boolean;
  sensitive?: boolean;
}

export function memberOf(schema: Schema | undefined, name: string): Member | undefined {
  if (!schema) return undefined;
  const block = Object.hasOwn(schema.blocks, name) ? schema.blocks[name] : undefined;
  if (block) {
    const { schema: inner, minItems } = block;
    return {
      syntax: 'blocks',
      kind: kindOf(block),
      inner,
      required: Boolean(minItems),
      settable: true,
      deprecated: inner.deprecated,
    };
  }
  const attribute = Object.hasOwn(schema.attributes, name) ? schema.attributes[name] : undefined;
  if (!attribute) return undefined;
  const { type, nested, required, optional, computed, deprecated, sensitive } = attribute;
  const kind = typeof type === 'string' ? type : type[0];
  const inner = nested?.schema ?? fieldsOf(type);
  const syntax = inner && !nested && (kind === 'list' || kind === 'set') ? 'both' : 'argument';
  return { syntax, kind, inner, required, settable: Boolean(required || optional), computed, deprecated, sensitive };
}

export function memberAt(schema: Schema | undefined, names: readonly string[]): Member | undefined {
  const parent = names.slice(0, -1).reduce((outer, name) => memberOf(outer, name)?.inner, schema);
  return memberOf(parent, names.at(-1) ?? '');
}

export function memberNames(schema: Schema | undefined): string[] {
  return schema ? [...Object.keys(schema.attributes), ...Object.keys(schema.blocks)] : [];
}

function kindOf({ nesting }: NestedSchema): Member['kind'] {
  return nesting === 'single' || nesting === 'group' ? 'object' : nesting;
}

const objectSchemas = new WeakMap<object, Schema>();

function fieldsOf(type: CtyType): Schema | undefined {
  if (typeof type === 'string' || type[0] === 'tuple' || type[0] === 'map') return undefined;
  if (type[0] !== 'object') return fieldsOf(type[1]);
  const fields = type[1];
  return cached(objectSchemas, type, () => ({
    attributes: mapFields(fields, (inner) => ({ type: inner, optional: true })),
    blocks: {},
  }));
}
