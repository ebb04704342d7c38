import { describe, expect, test } from 'vitest';
import { UNKNOWN } from '../../src/model/value.js';
import { planOf } from '../support/documents.js';
import { byAddress, fixture, rootOf } from './load.js';

const changeOf = (root, address) => root.plan.changes.find(({ resource }) => resource.address === address);

describe('a plan after changes behind the back of Terraform', async () => {
  const root = await rootOf(fixture('current/plan.json'));
  const state = await rootOf(fixture('current/state.json'));
  const group = (name) => byAddress(root, `aws_cloudwatch_log_group.${name}`);

  test('expected values are those of the state before the refresh', () => {
    for (const name of ['changed', 'deleted', 'before_move']) {
      const { attributes } = byAddress(state, `aws_cloudwatch_log_group.${name}`);
      expect(group(name.replace('before', 'after')).attributes).toEqual(attributes);
    }
    expect(root.resources).toHaveLength(state.resources.length + 1);
  });

  test('what the refresh read is kept apart', () => {
    expect(root.plan.refreshed.get(group('changed')).retention_in_days).toBe(30);
    expect(root.plan.refreshed.get(group('after_move')).retention_in_days).toBe(14);
    expect(root.plan.refreshed.get(group('deleted'))).toBeNull();
    expect(root.plan.refreshed.has(group('imported'))).toBe(false);
  });

  test('moves, imports, deposed objects and creates', () => {
    expect(changeOf(root, group('after_move').address).previousAddress).toBe('aws_cloudwatch_log_group.before_move');
    expect(changeOf(root, group('imported').address).importing).toBe(true);
    expect(changeOf(root, group('deleted').address).resource).toBe(group('deleted'));
    const deposed = root.plan.changes.find(({ resource }) => resource.deposed);
    expect(deposed.actions).toEqual(['delete']);
    expect(root.resources.includes(deposed.resource)).toBe(true);
    expect(byAddress(root, 'terraform_data.created')).toBeUndefined();
    expect(root.plan.changes.some(({ resource }) => resource.name === 'counted')).toBe(false);
    expect(root.plan.deferredReads).toEqual(['data.aws_arn.deferred']);
    expect(root.plan.variables.secret).toBe('fixture-secret');
  });

  test('unknown and sensitive places', () => {
    const { after, resource } = changeOf(root, 'terraform_data.created');
    expect(after.id).toBe(UNKNOWN);
    expect(after.input).toEqual({ known: 'x', later: [1, UNKNOWN], hidden: 'fixture-secret' });
    expect(resource.sensitive).toContainEqual(['input', 'hidden']);
  });
});

test('a plan from Terraform 0.12, whose prior state has partial addresses', async () => {
  const root = await rootOf(fixture('legacy/plan.json'));
  expect(root.resources).toHaveLength(4);
  expect(root.plan.changes.map(({ actions }) => actions)).toEqual([['delete', 'create']]);
  expect(root.plan.changes[0].resource).toBe(byAddress(root, 'module.child.random_integer.first[1]'));
});

test('a place that any mask marks is sensitive', async () => {
  const values = { a: 1, b: 1, c: [1, 2], d: 1 };
  const root = await rootOf(
    planOf(
      {
        'a_b.c': {
          before: values,
          after: values,
          before_sensitive: { a: true },
          after_sensitive: { a: true, b: true },
        },
      },
      { 'a_b.c': { before: values, after: values, before_sensitive: { c: [false, true], d: false } } },
    ),
  );
  expect(root.resources[0].sensitive).toEqual([['c', 1], ['a'], ['b']]);
});

test('a plan with nothing but its changes', async () => {
  const change = { actions: ['update'], before: { n: 1 }, after: { n: 2, m: {} }, after_unknown: { m: {}, gone: [] } };
  const root = await rootOf({ resource_changes: [{ address: 'module.m["k"].aws_vpc.a[0]', change }] });
  expect(root.resources).toMatchObject([
    { module: 'module.m["k"]', type: 'aws_vpc', key: 0, attributes: { n: 1 }, provider: { type: 'aws' } },
  ]);
  expect(root.plan.changes[0].after).toEqual({ n: 2, m: {} });
});

test('a move in a refresh-only plan is not drift', async () => {
  const root = await rootOf(planOf({}, { 'a_b.c': { actions: ['no-op'], before: { n: 1 }, after: { n: 1 } } }));
  expect([root.resources.length, root.plan.refreshed.size]).toEqual([1, 0]);
});
