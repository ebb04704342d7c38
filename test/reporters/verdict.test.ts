import { expect, it } from 'vitest';
import { verdict } from '../../src/reporters/verdict.js';
import { findingOf, reportOf } from '../support/reports.js';

it('says "no drift" when all was read', () => {
  expect(verdict(reportOf())).toBe('No drift found. 3 of 3 resources checked.');
});

it.each([
  ['offline', { offline: true }],
  ['with a resource unchecked', { unchecked: [{}], summary: { unchecked: 1 } }],
  ['with an input not loaded', { errors: [{}] }],
  ['with nothing read', { summary: { checked: 0, skipped: 3 } }],
  ['with drift ignored', { summary: { ignored: 1 } }],
  ['with drift in the baseline', { summary: { baselined: 1 } }],
  ['after an audit', { command: 'audit' }],
])('does not say it %s', (_name, overrides) => {
  expect(verdict(reportOf([], overrides))).not.toMatch(/no drift/i);
});

it('counts findings by severity', () => {
  const findings = ['error', 'warning', 'warning', 'info'].map((severity) => findingOf({ severity }));
  expect(verdict(reportOf(findings))).toMatch(/^4 findings: 1 error, 2 warnings, 1 info\./);
});

it("says when a plan's only changes are noise, and only then", () => {
  const about = (noise, real) => verdict(reportOf([], { plan: { noise, real } }));
  expect(about(['a', 'b'], [])).toContain("The plan's only changes are noise");
  expect(about(['a'], ['b'])).toContain('Planned changes: 1 real, 1 noise.');
  expect(about([], [])).toContain('The plan has no changes.');
});
