import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { table } from '../../src/reporters/table.js';
import { findingOf, reportOf } from '../support/reports.js';

const render = (report, terminal) => table(report, { width: Infinity, color: false, verbose: false, ...terminal });
const many = (amount, vary = () => ({})) =>
  Array.from({ length: amount }, (_, i) => findingOf({ address: `aws_vpc.main[${i}]`, id: `vpc-${i}`, ...vary(i) }));

it('shows a finding with its place, values and fix', () => {
  const fix = { summary: 'Pin it.', hcl: 'tags = {\n  Env = "test"\n}' };
  expect(render(reportOf([findingOf({ fix })]))).toBe(`▲ drift  aws_vpc.main  main.tf:3  [changed-attribute]
  tags.Env was changed outside Terraform.
    expected  "prod"
    actual    "test"
  Fix: Pin it.
    tags = {
      Env = "test"
    }

1 finding: 1 warning. 3 of 3 resources checked.
`);
});

it('names the attribute where the message does not', () => {
  expect(render(reportOf([findingOf({ message: 'It differs.' })]))).toContain('attribute tags.Env');
});

it('reads a hundred findings with one cause as one group, unless verbose', () => {
  const report = reportOf(many(100));
  expect(render(report).match(/Fix:/g)).toHaveLength(1);
  expect(render(report)).toContain('100 in all');
  expect(render(report, { verbose: true }).match(/Fix:/g)).toHaveLength(100);
});

it('keeps a different live value out of the group', () => {
  const text = render(reportOf(many(100, (i) => (i === 70 ? { actual: 'odd one' } : {}))));
  expect(text).toContain('99 in all');
  expect(text).toContain('"odd one"');
});

it('shows a fix once for the changes that share it', () => {
  const findings = ['a', 'b'].map((key) => findingOf({ path: `policy.${key}`, message: `${key} changed.` }));
  expect(render(reportOf(findings)).match(/▲|\w changed|Fix/g)).toEqual(['▲', 'a changed', 'b changed', 'Fix']);
});

it('gives one message for each cause of unchecked resources', () => {
  const unchecked = many(30).map(({ address }, i) => ({
    input: '.',
    address,
    reason: 'forbidden',
    message: `Lacks ${i % 2}.`,
  }));
  expect(render(reportOf([], { unchecked })).match(/15 resources|Lacks \d/g)).toEqual([
    '15 resources',
    'Lacks 0',
    '15 resources',
    'Lacks 1',
  ]);
});

it('groups by input when there are several', () => {
  const text = render(reportOf(['a', 'b', 'a'].map((input, i) => findingOf({ input, address: `aws_vpc.n${i}` }))));
  expect(text.match(/^(── \w|▲)/gm)).toEqual(['── a', '▲', '▲', '── b', '▲']);
});

it.each([30, 60, 80, 120])('fits %i columns, with or without color', (width) => {
  const long = {
    address: `module.${'network'.repeat(9)}.aws_vpc.main`,
    message: 'word '.repeat(60),
    actual: 'x'.repeat(300),
  };
  const unchecked = [{ input: '.', address: long.address, reason: 'unconfirmed-location', message: long.message }];
  const report = reportOf([findingOf(long), ...many(40, () => ({ address: long.address }))], {
    unchecked,
    notes: [long.message],
  });
  const colored = render(report, { width, color: true });
  expect(colored).toContain('\x1b[');
  expect(stripVTControlCharacters(colored)).toBe(render(report, { width }));
  expect(
    render(report, { width })
      .split('\n')
      .filter((line) => line.length > width),
  ).toEqual([]);
});
