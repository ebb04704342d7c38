import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, parseAddress, parseModule, withoutKeys } from '../../src/model/address.js';

const name = fc.oneof(fc.stringMatching(/^[a-zA-Z_é][\w-]{0,6}$/), fc.constantFrom('module', 'data'));
const awkward = fc.constantFrom('"', '\\', '.', '[', ']', '$', '%', '{', '\n', 'u', '0', '\u00a0', '😀', '\u{e0001}');
const key = fc.oneof(fc.nat(), fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));
const step = fc.record({ name, key }, { requiredKeys: ['name'], noNullPrototype: true });
const address = fc
  .tuple(
    fc.array(step, { maxLength: 3 }),
    fc.constantFrom('managed', 'data'),
    fc.stringMatching(/^[a-z]+_[a-z]+$/),
    step,
  )
  .map(([module, mode, type, last]) => ({ module, mode, type, ...last }));

test('an address prints and parses losslessly', () => {
  fc.assert(
    fc.property(address, (value) => void expect(parseAddress(formatAddress(value))).toEqual(value)),
    { seed: 1, numRuns: 1000 },
  );
});

test('withoutKeys drops exactly the keys', () => {
  fc.assert(
    fc.property(address, (value) => {
      const bare = { ...value, key: undefined, module: value.module.map((inner) => ({ name: inner.name })) };
      expect(withoutKeys(formatAddress(value))).toBe(formatAddress(bare));
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('any text is refused, or parsed to something that prints to the same address', () => {
  const piece = fc.constantFrom('module.', 'data.', 'a', 'a.', '[0]', '["', '"]', '\\U', '\\u', 'ffff', '\\', '$${');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 10 }), (text) => {
      const parsed = parseAddress(text);
      expect(parsed && parseAddress(formatAddress(parsed))).toEqual(parsed);
    }),
    { seed: 3, numRuns: 3000 },
  );
});

test.each(['', 'a', 'a.', 'a.b.', 'a.b.c', 'a[0].b', 'a.b[', 'a.b[x]', 'a.b[0][1]', 'module.a', 'data.a', 'a.b["x]'])(
  '%j is not the address of a resource',
  (text) => expect(parseAddress(text)).toBeUndefined(),
);

test('a number and its string are different keys', () => {
  expect(parseModule('module.a[0].module.b["0"]')).toEqual([
    { name: 'a', key: 0 },
    { name: 'b', key: '0' },
  ]);
  expect(parseModule('')).toEqual([]);
  expect(parseModule('module.a.aws_vpc.b')).toBeUndefined();
});
