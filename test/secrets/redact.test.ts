import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hideSecrets } from '../../src/secrets/redact.js';
import { scrub } from '../../src/secrets/scrub.js';

const SECRET = 'canary-7731';
const hide = (value, secrecy) => hideSecrets(value, [], { type: 'any_type', marks: [], ...secrecy });

describe('what no provider marks', () => {
  test.each([
    { master_password: SECRET },
    { settings: { clientSecret: SECRET } },
    { tags: { 'api-key': SECRET } },
    { user_data: SECRET },
    { metadata: { 'startup-script': SECRET } },
    { http_target: [{ headers: { 'X-Anything': SECRET } }] },
    { custom_header: [{ name: 'X-Origin', value: SECRET }] },
    { environment: [{ variables: { ANYTHING: SECRET } }] },
    { environment: [{ environment_variable: [{ name: 'A', value: SECRET }] }] },
    { template: [{ env: [{ name: 'A', value: SECRET }] }] },
    { container_definitions: JSON.stringify([{ environment: [{ name: 'A', value: SECRET }] }]) },
    { parameter: [{ name: 'db_password', value: SECRET }] },
    { endpoint: `postgres://app:${SECRET}@db.example.com/app` },
    { endpoint: `postgres://app:p@${SECRET}@db.example.com/app` },
    { uri: `https://example.com/run?mode=1&token=${SECRET}` },
    { options: `Server=db;Password=${SECRET};` },
    { note: `send Bearer ${SECRET}` },
  ])('is hidden in %j', (value) => {
    expect(JSON.stringify(hide(value))).not.toContain(SECRET);
  });

  test.each([
    { tags: { Environment: 'prod', Env: 'prod', Data: 'public' } },
    { kms_key_id: 'key-1', secret_arn: 'arn:x', key_name: 'deploy', token_ttl: '1h' },
    { metadata_options: [{ http_tokens: 'required' }] },
    { oidc_token: [{ audience: 'https://example.com' }] },
    { headers: { 'Content-Type': 'text/plain' } },
    { environment: 'prod', description: 'Basic monitoring' },
    { policy: '{ "Condition": { "Null": { "aws:TokenIssueTime": "true" } } }' },
    { uri: 'https://example.com/@team?mode=1' },
  ])('is not imagined in %j', (value) => {
    expect(hide(value)).toEqual(value);
  });
});

test('a mark covers its list at any position, since a set is read back in any order', () => {
  const value = {
    rule: [
      { pin: 1234, port: 80 },
      { pin: 5678, port: 81 },
    ],
  };
  expect(hide(value, { marks: [['rule', 0, 'pin']] }).rule[1]).toEqual({ pin: '(sensitive)', port: 81 });
});

test('nothing under a mark survives, whatever its shape', () => {
  const around = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constant(SECRET),
      fc.array(tie('value')),
      fc.dictionary(fc.string(), tie('value')),
      tie('value').map((inner) => JSON.stringify([inner])),
    ),
  })).value;
  const property = fc.property(
    around,
    (value) => !JSON.stringify(hide({ value }, { marks: [['value']] })).includes(SECRET),
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a known secret is taken out of a sentence, also in its escaped spelling', () => {
  const secret = 'two\nlines "quoted"';
  expect(scrub(`got ${secret} and ${JSON.stringify(secret)}`, [secret, 'and'])).toBe(
    'got (sensitive) and "(sensitive)"',
  );
});
