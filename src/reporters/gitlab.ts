import { groupBy } from '../model/collections.js';
import type { Outcome } from '../model/outcome.js';
import { annotate, fingerprinter, type RepositoryPath } from './annotations.js';
import { count, jsonText, oneLine } from './text.js';

const SEVERITY = { error: 'critical', warning: 'major', info: 'info' };

/** GitLab's Code Quality report. What could not be checked is in it too, or the widget would call the run clean. */
export function gitlab(report: Outcome, inRepository: RepositoryPath): string {
  const findings = annotate(report.findings, inRepository).map(({ finding, location, fingerprint }) => ({
    description: oneLine(`${finding.address}: ${finding.message} Fix: ${finding.fix.summary}`),
    check_name: finding.rule,
    fingerprint,
    severity: SEVERITY[finding.severity],
    location: { path: location.file, lines: { begin: location.line } },
  }));
  const unchecked = [...groupBy(report.unchecked, ({ input, message }) => `${input} ${message}`).values()].map(
    (group) => ({ ...group[0], message: `${count(group.length, 'resource')} unchecked: ${group[0].message}` }),
  );
  const fingerprintOf = fingerprinter();
  const gaps = [...report.errors, ...unchecked].map(({ input, message }) => ({
    description: oneLine(message),
    check_name: 'unchecked',
    fingerprint: fingerprintOf('unchecked', inRepository(input)),
    severity: SEVERITY.error,
    location: { path: inRepository(input), lines: { begin: 1 } },
  }));
  return jsonText([...findings, ...gaps]);
}
