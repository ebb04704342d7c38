import { expect, test } from 'vitest';
import { appliedJobs, fixture, lockFile } from '../../services/applied.js';
import { INJECTED_TOKEN } from '../../services/scheduler.js';
import { brief } from '../../support/cli.js';

const MAIN = fixture('scheduler/main.tf');
const OLD_STATE = { 'terraform.tfstate': fixture('scheduler/applied/state-provider-6.json') };
const HEADER = 'http_target[0].headers.Authorization';
const both = (kind) => ['oauth', 'oidc'].map((name) => `${kind} google_cloud_scheduler_job.${name} ${HEADER}`);

test('a stored bearer token is a hazard, never drift, and only a remark once it is ignored', async () => {
  const { scan, read } = await appliedJobs(OLD_STATE);
  const result = await scan();
  expect(brief(result)).toEqual(both('hazard'));
  expect(result.stdout).not.toContain(INJECTED_TOKEN);
  await scan(['--offline', '--fix']);
  expect(read('main.tf').match(/ignore_changes = \[http_target\[0\]\.headers\W+Authorization/g)).toHaveLength(2);
  expect(await scan()).toMatchObject({ code: 0, findings: [{ severity: 'info' }, { severity: 'info' }] });
});

test('under a provider that drops the header, a refresh is the fix', async () => {
  const lock = lockFile('registry.terraform.io/hashicorp/google', '7.31.0');
  const { findings } = await (await appliedJobs({ ...OLD_STATE, '.terraform.lock.hcl': lock })).scan(['--offline']);
  expect(findings.map(({ fix }) => fix)).toEqual(Array(2).fill({ summary: expect.stringContaining('-refresh-only') }));
});

test('a plan that shows the diff gets one finding for each job', async () => {
  const { scan } = await appliedJobs({ 'plan.json': fixture('scheduler/applied/plan-provider-6.json') });
  const result = await scan(['plan.json']);
  expect(brief(result)).toEqual(both('perpetual'));
  expect(result.stdout).not.toContain(INJECTED_TOKEN);
});

const JSON_TYPE = '{ "Content-Type" = "application/json" }';

test('a header beside a token block is removed, and one without it is kept', async () => {
  const main = MAIN.replace(JSON_TYPE, '{ "Content-Type" = "application/json", Authorization = "Bearer own-marker" }');
  const { scan, read } = await appliedJobs({ 'main.tf': main });
  const result = await scan();
  expect(result.findings).toMatchObject([
    { rule: 'overridden-authorization', path: HEADER, location: { file: 'main.tf' } },
  ]);
  expect(result.stdout).not.toContain('marker');
  await scan(['--offline', '--fix']);
  expect(read('main.tf')).toBe(MAIN);
});

test('a header that the provider drops is removed where the service sets it anyway, and ignored elsewhere', async () => {
  const octets = '"Content-Type" = "application/octet-stream"';
  const main = MAIN.replace('base64encode("start")', `base64encode("start")\n    headers = { ${octets} }`).replace(
    '{ Authorization = "Basic',
    `{ ${octets}, Authorization = "Basic`,
  );
  const { scan, read } = await appliedJobs({ 'main.tf': main });
  expect((await scan()).findings).toMatchObject([
    {
      rule: 'dropped-header',
      address: 'google_cloud_scheduler_job.literal',
      fix: { summary: expect.stringMatching(/^Ignore/) },
    },
    {
      rule: 'dropped-header',
      address: 'google_cloud_scheduler_job.oauth',
      fix: { summary: expect.stringMatching(/^Remove/) },
    },
  ]);
  await scan(['--offline', '--fix']);
  expect(read('main.tf').match(/octet-stream/g)).toHaveLength(1);
  expect((await scan()).findings).toEqual([]);
});
