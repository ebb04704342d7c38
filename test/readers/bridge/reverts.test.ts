import { describe, expect, it, vi } from 'vitest';
import { ReadFailure } from '../../../src/model/errors.js';
import { startsWith } from '../../../src/model/path.js';
import { UNKNOWN } from '../../../src/model/value.js';
import { conform } from '../../../src/provider/conform.js';
import { withoutDefaultTags } from '../../../src/readers/bridge/default-tags.js';
import { revertsOf } from '../../../src/readers/bridge/reverts.js';

const optional = (type, more) => ({ type, optional: true, ...more });
const rule = { attributes: { port: optional('number'), note: optional('string') }, blocks: {} };
const schema = {
  attributes: {
    arn: { type: 'string', computed: true },
    size: optional('number'),
    script: optional('string'),
    zones: optional(['set', 'string']),
    tags: optional(['map', 'string']),
    tags_all: optional(['map', 'string'], { computed: true }),
  },
  blocks: { rule: { nesting: 'set', schema: rule } },
};

function resourceOf(values, { ignored = [], settings = {}, plan } = {}) {
  const config = { values, ignores: (path) => ignored.some((prefix) => startsWith(path, prefix)) };
  const configuration = { origin: 'hcl', resource: () => config, provider: () => ({ values: settings }) };
  return { type: 'aws_thing', provider: { type: 'aws' }, root: { plan, configuration } };
}

/** Plans as a provider does that stores a hash of `script` and gives `size` a default of 1. */
const planner = () => ({
  harmless: new Map(),
  plan: vi.fn(async (config) => ({
    ...config,
    arn: UNKNOWN,
    size: config.size ?? 1,
    script: config.script && `#${config.script}`,
  })),
});
const reverts = (values, live, options, by = planner()) =>
  revertsOf(resourceOf(values, options), conform(live, schema), schema, by);

describe('reverts', () => {
  it.each([
    ['a changed argument', { size: '2' }, { size: 3 }, {}, { size: 2 }],
    ['an unset argument off its default', {}, { size: 3 }, {}, { size: 1 }],
    ['a hashed value that matches', { script: 'a' }, { size: 1, script: '#a' }, {}, {}],
    ['a hashed value that does not', { script: 'a' }, { size: 1, script: '#b' }, {}, { script: '#a' }],
    ['an unknown value, though hashed again', { size: 2, script: UNKNOWN }, { size: 3, script: '#a' }, {}, { size: 2 }],
    [
      'an unknown in a set',
      { rule: [{ port: UNKNOWN, note: 'a' }] },
      { size: 1, rule: [{ port: 1, note: 'b' }] },
      {},
      {},
    ],
    [
      'a known tag beside an unknown one',
      { tags: { a: '1', b: UNKNOWN } },
      { size: 1, tags: { a: '0', b: '2' } },
      {},
      { tags: { a: '1', b: '2' } },
    ],
    ['an added tag', {}, { size: 1, tags: { a: '0' } }, {}, { tags: null }],
    ['an added tag that is ignored', {}, { size: 1, tags: { a: '0' } }, { ignored: [['tags', 'a']] }, {}],
    ['an ignored argument', { size: 2 }, { size: 3 }, { ignored: [['size']] }, {}],
    ['a plan', { size: 2 }, { size: 3 }, { plan: {} }, {}],
    [
      'a lost default tag',
      {},
      { size: 1, tags_all: {} },
      { settings: { default_tags: [{ tags: { a: 1, b: UNKNOWN } }] } },
      { tags_all: { a: '1' } },
    ],
    [
      'one under ignore_tags',
      {},
      { size: 1, tags_all: {} },
      { settings: { default_tags: [{ tags: { a: 1 } }], ignore_tags: [{ keys: ['a'] }] } },
      {},
    ],
  ])('for %s', async (_name, values, live, options, expected) => {
    expect(await reverts(values, live, options)).toEqual(expected);
  });

  it('take no plan where all is set and agrees, and one for resources that leave the same values unset', async () => {
    const by = planner();
    await reverts({ size: '2', zones: ['b', 'a'] }, { arn: 'x', size: 2, zones: ['a', 'b'] }, {}, by);
    expect(by.plan).not.toHaveBeenCalled();
    const all = await Promise.all([1, 1, 1, 5, 5].map((size) => reverts({}, { size }, {}, by)));
    expect(all).toEqual([{}, {}, {}, { size: 1 }, { size: 1 }]);
    expect(by.plan).toHaveBeenCalledTimes(3);
  });

  it('are none where the provider rejects the configuration, but not where it cannot be asked', async () => {
    const failing = (reason) => ({ harmless: new Map(), plan: () => Promise.reject(new ReadFailure(reason, 'no')) });
    expect(await reverts({ size: 2 }, { size: 3 }, {}, failing('provider-error'))).toEqual({});
    await expect(reverts({ size: 2 }, { size: 3 }, {}, failing('timeout'))).rejects.toThrow('no');
  });
});

it('takes the default tags that a process lacks out of tags, and no others', () => {
  const all = { Name: 'a', Team: 'x' };
  const stored = { tags: { Name: 'a' }, tags_all: all, disk: [{ tags: {}, tags_all: { Team: 'x' } }] };
  const live = {
    tags: { ...all, New: '1' },
    tags_all: { ...all, New: '1' },
    disk: [{ tags: { Team: 'x' }, tags_all: { Team: 'x' } }],
  };
  expect(withoutDefaultTags(resourceOf({}), stored, live)).toEqual({
    ...stored,
    tags: { Name: 'a', New: '1' },
    tags_all: live.tags_all,
  });
});
