import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { report } from '../support/cli.js';
import { reportErrors, sarifErrors } from '../support/schemas.js';
import { scratch } from '../support/scratch.js';

const CONFIGURATION = 'resource "aws_eip" "a" {\n  vpc = true\n}\n\nresource "aws_eip" "b" {\n  vpc = true\n}\n';

it('gives an audit the same filters, ignores and formats', async () => {
  const cwd = scratch({
    'main.tf': CONFIGURATION,
    '.terraform-drift.yml': 'ignore:\n  - { kind: drift, reason: For scan. }',
  });
  const versions = ['--from', 'aws@5.100.0', '--to', 'aws@6.46.0', '--offline'];
  const result = await report(['audit', ...versions, '--exclude', 'aws_eip.b', '--output', 'sarif=audit.sarif'], {
    cwd,
  });
  expect(result.findings.map(({ address }) => address)).toContain('aws_eip.a');
  expect([...result.findings, ...result.unchecked].map(({ address }) => address)).not.toContain('aws_eip.b');
  expect(result.summary).toMatchObject({ skipped: 1, unchecked: result.unchecked.length });
  expect(result.notes.join()).not.toContain('unused');
  const sarif = JSON.parse(readFileSync(join(cwd, 'audit.sarif'), 'utf8'));
  expect([...reportErrors(JSON.parse(result.stdout)), ...sarifErrors(sarif)]).toEqual([]);
  expect(sarif.runs[0].results.filter(({ ruleIndex }) => ruleIndex === undefined)).toEqual([]);
});
