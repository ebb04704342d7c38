/** A type as the plugin protocol spells it in JSON. */
export type CtyType =
  | 'string'
  | 'number'
  | 'bool'
  | 'dynamic'
  | ['list' | 'set' | 'map', CtyType]
  | ['object', Record<string, CtyType>, string[]?]
  | ['tuple', CtyType[]];

export type Nesting = 'single' | 'group' | 'list' | 'set' | 'map';

export interface AttributeSchema {
  /** For a nested attribute, the type that its `nested` implies. */
  type: CtyType;
  nested?: NestedSchema;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  writeOnly?: boolean;
  deprecated?: boolean;
}

export interface NestedSchema {
  nesting: Nesting;
  schema: Schema;
  minItems?: number;
  maxItems?: number;
}

/** The schema of a resource, a provider configuration or a nested block. Plain JSON, so that it can be stored. */
export interface Schema {
  attributes: Record<string, AttributeSchema>;
  blocks: Record<string, NestedSchema>;
  deprecated?: boolean;
}

/** What a schema says about one place in a value. */
export interface SchemaPosition {
  /** The innermost attribute that the place is, or lies in. */
  attribute?: AttributeSchema;
  /** The place holds a collection whose order means nothing. */
  isSet: boolean;
  /** The place holds a map, whose keys are the user's data. */
  isMap: boolean;
  /** The place, or something that contains it, is sensitive or write-only. */
  sensitive: boolean;
}

type Shape = { object: Schema } | { nested: NestedSchema } | { type: CtyType };

export function schemaAt(schema: Schema, path: readonly (string | number)[]): SchemaPosition | undefined {
  let shape: Shape | undefined = { object: schema };
  let attribute: AttributeSchema | undefined;
  let sensitive = false;
  for (const step of path) {
    if ('object' in shape) {
      const named: AttributeSchema | undefined = own(shape.object.attributes, step);
      const nested: NestedSchema | undefined = named ? named.nested : own(shape.object.blocks, step);
      attribute = named ?? attribute;
      sensitive ||= Boolean(named?.sensitive || named?.writeOnly);
      shape = nested ? nestedShape(nested) : named && { type: named.type };
    } else {
      shape = 'nested' in shape ? { object: shape.nested.schema } : elementShape(shape.type, step);
    }
    if (!shape) return undefined;
  }
  const collection = 'nested' in shape ? shape.nested.nesting : 'type' in shape ? shape.type[0] : undefined;
  return { attribute, sensitive, isSet: collection === 'set', isMap: collection === 'map' };
}

function nestedShape(nested: NestedSchema): Shape {
  return nested.nesting === 'single' || nested.nesting === 'group' ? { object: nested.schema } : { nested };
}

function elementShape(type: CtyType, step: string | number): Shape | undefined {
  if (typeof type === 'string') return { type: 'dynamic' };
  const inner = type[0] === 'object' ? own(type[1], step) : type[0] === 'tuple' ? type[1][Number(step)] : type[1];
  return inner && { type: inner };
}

function own<Item>(record: Record<string, Item>, name: string | number): Item | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
