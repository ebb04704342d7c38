import { expect, test } from 'vitest';
import { fixture, lockFile, rootWith } from '../../services/applied.js';
import { standInTctl } from '../../services/tctl.js';
import { brief } from '../../support/cli.js';

const OPTIONS = [
  'hazard teleport_auth_preference.main spec.allow_local_auth',
  'hazard teleport_role.developer spec.options.desktop_directory_sharing',
  'hazard teleport_role.developer spec.options.ssh_file_copy',
];
const CLAIMS = ['[0].environment_protected', '[1].environment_protected', '[1].ref_protected'].map(
  (claim) => `hazard teleport_provision_token.ci spec.gitlab.allow${claim}`,
);

function open(version, files = {}) {
  const { env } = standInTctl({
    'teleport.example.com:443': { objects: JSON.parse(fixture('teleport/cluster.json')) },
  });
  const lock = lockFile('terraform.releases.teleport.dev/gravitational/teleport', version);
  const applied = { 'main.tf': fixture('teleport/main.tf'), 'terraform.tfstate': fixture('teleport/state.json') };
  return rootWith({ ...applied, '.terraform.lock.hcl': lock, ...files }, env);
}

test.each([
  ['15.3.1', [...OPTIONS, ...CLAIMS].sort()],
  ['15.10.0', OPTIONS],
  ['17.5.6', OPTIONS],
  ['18.0.0', []],
])('the unset booleans that provider %s sends as false', async (version, expected) => {
  expect(brief(await open(version).scan(['--offline']))).toEqual(expected);
});

test('the state and lock file are enough, and the finding says what is held, the default and what to write', async () => {
  const { findings } = await open('17.5.6', { 'main.tf': null }).scan(['--offline']);
  expect(findings.at(-1)).toMatchObject({
    message: expect.stringMatching(/holds false, which forbids SCP.*By default it is true/),
    fix: { hcl: 'ssh_file_copy = false' },
  });
});

test('--fix writes what the server holds, after which the scan is clean', async () => {
  const { scan, read } = open('15.3.1');
  await scan(['--offline', '--fix']);
  expect(read('main.tf').match(/= false/g)).toHaveLength(1 + OPTIONS.length + CLAIMS.length);
  expect(await scan()).toMatchObject({ code: 0, findings: [], summary: { checked: 5 } });
});
