import type { Value } from '../../model/value.js';
import loadYaml from '../load-yaml.cjs';
import { defineFormat } from '../normalizer.js';
import { REWRITTEN_YAML, YAML } from '../tables/documents.js';
import { countKeys } from './json-reformatting.js';

/** A parser's cost grows faster than the text on very large mappings. */
const LONGEST = 256 * 1024;

/** Some programs read their mode from a first comment, and templates are not YAML until they are rendered. */
const MORE_THAN_YAML = /^\s*(#cloud-config|#!|## ?template)|^\s*\{\{|^\s*#@/m;

function parse(text: string): Value | undefined {
  if (text.length > LONGEST || MORE_THAN_YAML.test(text)) return undefined;
  try {
    // YAML 1.1 is the wider reading: `no` is false and `010` is eight, so neither equals its quoted form.
    const documents = loadYaml().parseAllDocuments(text, { version: '1.1', intAsBigInt: true, logLevel: 'silent' });
    if (documents.some(({ errors, warnings }) => errors.length + warnings.length > 0)) return undefined;
    const values = documents
      .map((document) => document.toJS({ reviver: plain }) as Value)
      .filter((value) => value !== null);
    const isStructure = values.length > 0 && values.every((value) => typeof value === 'object');
    return isStructure && !Number.isNaN(countKeys(values)) ? (values.length === 1 ? values[0] : values) : undefined;
  } catch {
    return undefined;
  }
}

function plain(_key: unknown, value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : `${value} (number)`;
  if (value instanceof Date) return `${value.toISOString()} (time)`;
  if (value instanceof Set || value instanceof Map || value instanceof Uint8Array) throw new Error('Not plain data.');
  return value;
}

export const yamlReformatting = defineFormat({
  id: 'yaml-reformatting',
  summary: 'YAML with other indentation, quotes, comments or key order',
  reason: 'Both strings hold the same YAML document, and the service goes by its content.',
  advice: 'Write the document exactly as the service returns it, or upgrade to a provider that compares it by content.',
  example:
    'resource "harness_platform_service" "web" {\n  yaml = yamlencode(local.service) # read back without its quotes\n}',
  at: REWRITTEN_YAML,
  alsoAt: YAML,
  parse,
});
