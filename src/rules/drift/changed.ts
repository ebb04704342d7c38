import { configOf, type Resource } from '../../model/estate.js';
import type { Found } from '../../model/observation.js';
import type { Path } from '../../model/path.js';
import type { Draft } from '../../model/rule.js';
import type { Attributes } from '../../model/value.js';
import { diff, type Difference } from '../../normalizers/diff.js';
import type { Rule, Scan } from '../rule.js';
import { absorbedDifferences } from './absorbed.js';
import { comparable } from './comparable.js';
import { describeDifference, isReadOnly, pinning, shownPath } from './wording.js';
import { isVolatile, matters } from './volatile.js';

export const changedAttribute: Rule = {
  id: 'changed-attribute',
  kind: 'drift',
  severity: 'warning',
  docs: {
    summary: 'An attribute of a live object differs from the state or the configuration.',
    example: 'resource "aws_vpc" "main" {\n  enable_dns_support = true # turned off in the console\n}',
    why: 'The next apply undoes the change, or, if the state has absorbed it, it stays without anyone having reviewed it. The finding is `info` under `ignore_changes`, and where an apply would leave the value alone, unless the value is known to matter, as a paused job or replaced code does.',
    fix: 'Run `terraform apply` to restore the value, or write the live value into the configuration.',
  },
  *check(scan) {
    for (const [resource, found] of scan.observations) {
      if (found.status !== 'found') continue;
      const { stored, live } = comparable(scan, resource, found);
      const { differences } = diff(stored, live, { resource, schema: found.schema, mode: 'drift' });
      for (const difference of differences) {
        if (!isVolatile(resource, difference.path, found.schema)) yield drift(scan, resource, found, difference, live);
      }
      const reported = new Set(differences.map(({ path }) => path[0]));
      for (const difference of absorbedDifferences(scan, resource, found, live)) {
        if (!reported.has(difference.path[0])) yield absorbed(resource, found, difference, live);
      }
    }
  },
};

function draftOf(subject: Resource, { path, desired, actual }: Difference): Omit<Draft, 'message' | 'fix'> {
  return { subject, path, expected: desired, actual };
}

function drift(scan: Scan, resource: Resource, found: Found, difference: Difference, live: Attributes): Draft {
  const { path } = difference;
  const what = `${describeDifference(resource, found.schema, difference)} outside Terraform.`;
  const hcl = pinning(resource, found.schema, path, live);
  const told = (severity: Draft['severity'], consequence: string, summary: string): Draft => ({
    ...draftOf(resource, difference),
    severity,
    message: `${what} ${consequence}`.trim(),
    fix: { summary, hcl },
  });
  if (resource.deposed) {
    return told('info', `This is deposed object ${resource.deposed}.`, 'Run terraform apply, which destroys it.');
  }
  if (configOf(resource)?.ignores(path)) {
    return told('info', 'It is under ignore_changes.', 'If Terraform should own it, take it out of ignore_changes.');
  }
  if (isReverted(scan, resource, found, path)) {
    return told(
      'warning',
      '',
      'Run terraform apply to restore it, or keep the live value by writing it in the configuration.',
    );
  }
  const severity = matters(resource, path) ? 'warning' : 'info';
  const summary = isReadOnly(found.schema, path)
    ? 'Undo the change in the service, or accept it with terraform apply -refresh-only.'
    : 'Pin it: set the value that you want in the configuration.';
  return told(severity, 'An apply would not revert it.', summary);
}

function isReverted(scan: Scan, resource: Resource, found: Found, path: Path): boolean {
  const name = String(path[0]);
  const isComputed =
    found.schema?.attributes[name]?.computed ?? scan.nativeTypes.get(resource.type)?.computed?.includes(name);
  if (isReadOnly(found.schema, path)) return false;
  return !isComputed || name === 'tags' || configOf(resource)?.sets(name) !== false;
}

function absorbed(resource: Resource, found: Found, difference: Difference, live: Attributes): Draft {
  return {
    ...draftOf(resource, difference),
    message: `${shownPath(resource, found.schema, difference.path)} differs from the configuration, while the state agrees with the live value: either the state absorbed a change made outside Terraform, or an edit is not applied yet.`,
    fix: {
      summary:
        'Run terraform apply, or write the live value in the configuration. If you apply with -var or -var-file, pass the same here.',
      hcl: pinning(resource, found.schema, difference.path, live),
    },
  };
}
