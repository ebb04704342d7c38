import { expect, test } from 'vitest';
import { KINDS, SEVERITIES } from '../../src/model/finding.js';
import { services } from '../../src/readers/registry.js';
import { rules } from '../../src/rules/index.js';
import { upgradeRules } from '../../src/upgrade/rules.js';

const repeated = (names) => names.filter((name, i) => names.indexOf(name) !== i);

test('no rule id and no native type is registered twice', () => {
  expect(repeated([...rules, ...upgradeRules].map(({ id }) => id))).toEqual([]);
  expect(repeated(services.flatMap(({ types }) => Object.keys(types)))).toEqual([]);
});

test('every rule has what its page in the manual needs', () => {
  for (const { id, kind, severity, docs } of [...rules, ...upgradeRules]) {
    expect(id).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
    expect(KINDS).toContain(kind);
    expect(SEVERITIES).toContain(severity);
    for (const part of ['summary', 'example', 'why', 'fix']) expect(docs[part], `${id} ${part}`).toMatch(/\S/);
  }
});
