import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brief, cli } from '../support/cli.js';
import { planOf } from '../support/documents.js';
import { scratch } from '../support/scratch.js';

const FORMATS = ['table', 'json', 'markdown', 'sarif', 'junit', 'gitlab'];

/** A secret in each kind of place, of which only `pin` and `limits` are marked. */
const app = (age) => ({
  id: 'app',
  pin: `canary-pin-${age}`,
  limits: JSON.stringify({ [`canary-key-${age}`]: 1 }),
  admin_password: `canary-password-${age}`,
  user_data: `#!/bin/sh\necho canary-script-${age}\n`,
  environment: [{ variables: { MODE: `canary-variable-${age}` } }],
  probe: [{ headers: { 'X-Origin': `canary-header-${age}` } }],
  parameter: [{ name: 'api_token', value: `canary-pair-${age}` }],
  containers: JSON.stringify([{ name: 'web', environment: [{ name: 'A', value: `canary-container-${age}` }] }]),
  endpoint: `https://app:canary-url-${age}@example.com/?token=canary-query-${age}`,
});
const marks = { pin: true, limits: true };
const change = (before, after) => ({ before, after, before_sensitive: marks, after_sensitive: marks });

function estate() {
  const plan = planOf(
    {
      'acme_app.a': change(app('live'), app('wanted')),
      'acme_app.noisy': change(
        { id: 'noisy', limits: '{"a":"canary-noise"}', url: 'https://app:canary-slash@example.com/' },
        { id: 'noisy', limits: '{ "a": "canary-noise" }', url: 'https://app:canary-slash@example.com' },
      ),
    },
    { 'acme_app.a': change(app('stored'), app('live')) },
  );
  plan.variables = { pin: { value: 'canary-plan-variable' } };
  plan.configuration.provider_config = {
    acme: { name: 'acme', expressions: { token: { constant_value: 'canary-provider' } } },
  };
  const hcl = `variable "pin" {\n  sensitive = true\n}
provider "acme" {\n  token = "canary-provider"\n}
resource "acme_app" "a" {\n  pin = var.pin\n  tags = { At = timestamp(), api_key = "canary-beside" }\n}
resource "acme_app" "noisy" {\n  url = "https://app:canary-slash@example.com"\n}\n`;
  return scratch({ 'plan.json': plan, 'main.tf': hcl });
}

function filesIn(directory) {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
}

test('no report, patch, log or cache holds a secret, and each changed secret is drift', async () => {
  const [cwd, out] = [estate(), scratch()];
  const options = { cwd, env: { XDG_CACHE_HOME: out } };
  const reports = FORMATS.map((format) => `--output=${format}=${join(out, format)}`);
  const runs = await Promise.all([
    cli(
      ['scan', 'plan.json', '--offline', '--verbose', '--fix', '--dry-run', '--applied', 'plan.json', ...reports],
      options,
    ),
    cli(['scan', 'plan.json', '--verbose', '--record', join(out, 'recording')], options),
    ...['acme_app.a', 'acme_app.noisy'].flatMap((address) =>
      ['table', 'json'].map((format) =>
        cli(['explain', address, 'plan.json', '--offline', '--format', format], options),
      ),
    ),
  ]);
  for (const { stdout } of runs) expect(stdout).toContain('acme_app.');
  const everything = [...runs.flatMap(({ stdout, stderr }) => [stdout, stderr]), ...filesIn(out)];
  expect(everything.join().match(/canary[\w-]*/g)).toBeNull();

  const drifted = brief(JSON.parse(readFileSync(join(out, 'json'), 'utf8'))).filter((line) => line.startsWith('drift'));
  const { id: _id, ...secrets } = app();
  expect(drifted.map((line) => /^drift \S+ (\w+)/.exec(line)[1])).toEqual(Object.keys(secrets).sort());
});
