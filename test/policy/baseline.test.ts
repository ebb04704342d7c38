import { describe, expect, it } from 'vitest';
import { compareWithBaseline, readBaseline } from '../../src/policy/baseline.js';
import { findingOf, reportOf } from '../support/reports.js';
import { scratch } from '../support/scratch.js';

function isNew(before, now, { earlier = [before.input ?? '.'], inputs = [now.input ?? '.'] } = {}) {
  return (
    compareWithBaseline([findingOf(now)], inputs, { inputs: earlier, findings: [findingOf(before)] }).fresh.length === 1
  );
}

const addition = (id) => ({ kind: 'unmanaged', expected: null, actual: { port: 22 }, object: { type: 'rule', id } });
const secret = { expected: '(sensitive)', actual: '(sensitive)' };

describe('a finding', () => {
  it.each([
    ['the same', {}, {}],
    ['reworded and moved', {}, { message: 'Other words.', location: { file: 'b.tf', line: 9 } }],
    ['less severe', {}, { severity: 'info' }],
    ['with its keys in another order', { actual: { a: 1, b: 2 } }, { actual: { b: 2, a: 1 } }],
    ['from a later plan of the root', { input: 'prod/monday.json' }, { input: 'prod/tuesday.json' }],
    ['about a token that is new in each plan', { kind: 'perpetual', ...secret }, { kind: 'perpetual', ...secret }],
  ])('is known when it is %s', (_name, before, now) => expect(isNew(before, now)).toBe(false));

  it.each([
    ['changed again', {}, { actual: 'dev' }],
    ['more severe', {}, { severity: 'error' }],
    ['on a replaced object', {}, { id: 'vpc-2' }],
    ['in another root', { input: 'envs/prod' }, { input: 'envs/staging' }],
    ['another addition', addition('sgr-1'), addition('sgr-2')],
    ['a secret, which may have changed again', secret, secret],
    ['a value with a secret in it', { actual: { env: '(sensitive)' } }, { actual: { env: '(sensitive)' } }],
    [
      'told only in words, which differ',
      { expected: null, actual: null },
      { expected: null, actual: null, message: 'x' },
    ],
  ])('is new when it is %s', (_name, before, now) => expect(isNew(before, now)).toBe(true));

  it('is new in another of several states in one folder', () => {
    const inputs = ['a.tfstate', 'b.tfstate'];
    expect(isNew({ input: inputs[0] }, { input: inputs[1] }, { earlier: inputs, inputs: [inputs[1]] })).toBe(true);
  });

  it('uses up its entry', () => {
    const { fresh, known } = compareWithBaseline([findingOf(), findingOf()], ['.'], {
      inputs: ['.'],
      findings: [findingOf()],
    });
    expect([fresh.length, known.length]).toEqual([1, 1]);
  });
});

it.each([
  ['', 'is empty'],
  ['{"findings": [', 'not valid JSON'],
  [{ version: 4, resources: [] }, 'not a terraform-drift report'],
  [reportOf([], { version: 2 }), 'only baselines of version 1'],
  [reportOf([null]), 'a finding lacks'],
])('refuses the baseline %j', (content, cause) => {
  expect(() => readBaseline('b.json', scratch({ 'b.json': content }))).toThrow(new RegExp(`^b.json: .*${cause}`));
});
