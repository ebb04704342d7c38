import { cached } from '../model/collections.js';
import type { AttributeSchema, CtyType, NestedSchema, Nesting, Schema } from '../model/schema.js';
import { mapFields } from '../model/value.js';
import { decode, diagnosticsOf, type Diagnostic, type Protocol, type Reply } from './protocol.js';

export interface VersionedSchema {
  version: number;
  schema: Schema;
}

/** A provider's schemas. Each is decoded on first use: AWS has thousands, and a run needs a few. */
export interface ProviderSchemas {
  provider: Schema;
  resource(type: string): VersionedSchema | undefined;
  dataSource(type: string): VersionedSchema | undefined;
  resourceTypes: string[];
  dataSourceTypes: string[];
  /** The provider works without having been asked for its schemas. */
  isOptional: boolean;
  diagnostics: Diagnostic[];
}

interface WireSchemas extends Pick<Reply, 'diagnostics'> {
  provider: Uint8Array;
  resources: { name: string; schema: Uint8Array }[];
  dataSources: WireSchemas['resources'];
  server: { schemaOptional: boolean } | null;
}

interface WireBlock {
  attributes: WireAttribute[];
  blocks?: { name: string; block: WireBlock | null; nesting: number; minItems: unknown; maxItems: unknown }[];
  deprecated?: boolean;
}

const FLAGS = ['required', 'optional', 'computed', 'sensitive', 'writeOnly', 'deprecated'] as const;
const NESTINGS: Nesting[] = ['single', 'single', 'list', 'set', 'map', 'group'];

interface WireAttribute extends Record<(typeof FLAGS)[number], boolean> {
  name: string;
  type: Uint8Array;
  nested?: (WireBlock & { nesting: number }) | null;
}

export function decodeSchemas(protocol: Protocol, bytes: Uint8Array): ProviderSchemas {
  const reply = decode<WireSchemas>('Schemas', bytes);
  const versioned = (encoded: Uint8Array): VersionedSchema => {
    const { version, block } = decode<{ version: unknown; block: WireBlock | null }>(
      `Schema${protocol}`,
      encoded.length > 0 ? encoded : new Uint8Array(),
    );
    return { version: Number(version), schema: schemaOf(block) };
  };
  const lookup = (entries: WireSchemas['resources']) => {
    const encoded = new Map(entries.map(({ name, schema }) => [name, schema]));
    const decoded = new Map<string, VersionedSchema>();
    return (type: string) => {
      const schema = encoded.get(type);
      return schema && cached(decoded, type, () => versioned(schema));
    };
  };
  return {
    provider: versioned(reply.provider).schema,
    resource: lookup(reply.resources),
    dataSource: lookup(reply.dataSources),
    resourceTypes: reply.resources.map(({ name }) => name),
    dataSourceTypes: reply.dataSources.map(({ name }) => name),
    isOptional: Boolean(reply.server?.schemaOptional),
    diagnostics: diagnosticsOf(reply),
  };
}

function schemaOf(block: WireBlock | null): Schema {
  const blocks = (block?.blocks ?? []).map(({ name, block: inner, nesting, minItems, maxItems }) => {
    const nested: NestedSchema = { nesting: NESTINGS[nesting] ?? 'single', schema: schemaOf(inner) };
    if (Number(minItems)) nested.minItems = Number(minItems);
    if (Number(maxItems)) nested.maxItems = Number(maxItems);
    return [name, nested] as const;
  });
  return {
    attributes: Object.fromEntries((block?.attributes ?? []).map((wire) => [wire.name, attributeOf(wire)])),
    blocks: Object.fromEntries(blocks),
    ...(block?.deprecated && { deprecated: true }),
  };
}

function attributeOf(wire: WireAttribute): AttributeSchema {
  const nested = wire.nested && { nesting: NESTINGS[wire.nested.nesting] ?? 'single', schema: schemaOf(wire.nested) };
  const attribute: AttributeSchema = nested
    ? { type: nestedType(nested), nested }
    : { type: JSON.parse(Buffer.from(wire.type).toString()) as CtyType };
  for (const flag of FLAGS) if (wire[flag]) attribute[flag] = true;
  return attribute;
}

const impliedTypes = new WeakMap<Schema, CtyType>();

/** The type of the objects that a schema describes. */
export function impliedType(schema: Schema): CtyType {
  return cached(impliedTypes, schema, () => [
    'object',
    { ...mapFields(schema.attributes, ({ type }) => type), ...mapFields(schema.blocks, blockType) },
  ]);
}

export function hasDynamic(type: CtyType): boolean {
  if (typeof type === 'string') return type === 'dynamic';
  return type[0] === 'object' || type[0] === 'tuple' ? Object.values(type[1]).some(hasDynamic) : hasDynamic(type[1]);
}

function nestedType({ nesting, schema }: NestedSchema): CtyType {
  return nesting === 'single' || nesting === 'group' ? impliedType(schema) : [nesting, impliedType(schema)];
}

/** The elements of a list or map have one type, so blocks that may differ in type travel as a dynamic value. */
function blockType(block: NestedSchema): CtyType {
  const type = nestedType(block);
  return (block.nesting === 'list' || block.nesting === 'map') && hasDynamic(type) ? 'dynamic' : type;
}
