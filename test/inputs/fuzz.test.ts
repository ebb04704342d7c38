import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/inputs/formats/document.js';
import { parseJson } from '../../src/inputs/formats/json.js';
import { decodePlan } from '../../src/inputs/formats/plan.js';
import { decodeShownState } from '../../src/inputs/formats/shown-state.js';
import { decodeState } from '../../src/inputs/formats/state.js';
import { InputError } from '../../src/model/errors.js';
import { isObject } from '../../src/model/value.js';
import { fixture } from './load.js';

const FIXTURES = ['current/state', 'current/shown', 'current/plan', 'legacy/flat', 'opentofu/state'];

/** Either a root whose resources are whole, or a one-line InputError without the fixture's secret. */
function isDecodedOrRefused(text) {
  const root = { input: 'in', resources: [], data: new Map() };
  try {
    const { kind, body } = parseDocument(text, 'in');
    ({ state: decodeState, 'shown-state': decodeShownState, plan: decodePlan })[kind](body, root);
  } catch (error) {
    return (
      error instanceof InputError && /^in: [^\n]+$/.test(error.message) && !error.message.includes('fixture-secret')
    );
  }
  const changes = root.plan?.changes ?? [];
  return (
    changes.every(({ before, after }) => [before, after].every((side) => side === null || isObject(side))) &&
    [...root.resources, ...changes.map(({ resource }) => resource)].every(
      ({ address, type, name, attributes, sensitive, requires }) =>
        address.includes(`${type}.${name}`) &&
        isObject(attributes) &&
        sensitive.flat().every((step) => ['string', 'number'].includes(typeof step)) &&
        requires.every((required) => typeof required === 'string'),
    )
  );
}

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test.each(FIXTURES)('%s with any value replaced is decoded or refused', (name) => {
  const document = JSON.parse(fixture(`${name}.json`));
  const places = placesIn(document);
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, null, true, '', [], {}, [[]], [null]),
  );
  const property = fc.property(fc.nat(places.length - 1), junk, (index, value) => {
    const [parent, key] = places[index];
    const original = parent[key];
    parent[key] = value;
    const text = JSON.stringify(document);
    parent[key] = original;
    return isDecodedOrRefused(text);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(FIXTURES)('%s with any text spliced in is decoded or refused', (name) => {
  const text = fixture(`${name}.json`);
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:\\-e.x\n', '12345678901234567'), maxLength: 4 });
  const property = fc.property(fc.nat(text.length), fc.nat(20), junk, (at, removed, added) =>
    isDecodedOrRefused(text.slice(0, at) + added + text.slice(at + removed)),
  );
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('parseJson agrees with JSON.parse, and keeps every digit of an integer', () => {
  const value = fc.jsonValue({ stringUnit: 'binary' }).filter((json) => !/\d{16}/.test(JSON.stringify(json)));
  const property = fc.property(value, fc.bigInt(), (json, integer) => {
    const [parsed, number] = parseJson(`[${JSON.stringify(json)},${integer}]`, 'in').value;
    expect(JSON.stringify(parsed)).toBe(JSON.stringify(json));
    expect(BigInt(number)).toBe(integer);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
