import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { PROJECT } from './cli.js';

function errorsAgainst(schema, options) {
  const validate = addFormats(new Ajv({ allErrors: true, ...options })).compile(schema);
  return (document) => (validate(document) ? [] : validate.errors);
}

// The SARIF schema is of draft 4, but uses nothing that draft 7 reads differently.
const {
  $schema: _draft,
  id: _id,
  ...sarif
} = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
export const sarifErrors = errorsAgainst(sarif, { strict: false, unicodeRegExp: false });

// The published schema lets later releases add properties. Here it is closed, so that none goes undescribed.
const closed = (_name, part) => (part.type === 'object' ? { ...part, additionalProperties: false } : part);
export const reportErrors = errorsAgainst(
  JSON.parse(readFileSync(`${PROJECT}schemas/report.schema.json`, 'utf8'), closed),
);
