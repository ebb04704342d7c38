import { expect, test } from 'vitest';
import { appliedRunners, fixture, lockFile } from '../../services/applied.js';
import { stateOf } from '../../support/documents.js';

const MAIN = fixture('gitlab/main.tf');

test('letter case is a hazard and not drift, and --fix restores it', async () => {
  const main = MAIN.replace('"group_type"', '"GROUP_TYPE"').replace('"ref_protected"', '"Ref_Protected"');
  const { scan, read } = await appliedRunners({ 'main.tf': main });
  expect((await scan()).findings).toMatchObject([
    { rule: 'runner-letter-case', severity: 'error', address: 'gitlab_user_runner.group', path: 'runner_type' },
    { rule: 'runner-letter-case', severity: 'warning', address: 'gitlab_user_runner.project', path: 'access_level' },
  ]);
  await scan(['--offline', '--fix']);
  expect(read('main.tf')).toBe(MAIN);
});

test('an imported runner without its project is a hazard until that is ignored', async () => {
  const { scan } = await appliedRunners({
    'terraform.tfstate': fixture('gitlab/applied/state-imported.json'),
    'plan.json': fixture('gitlab/applied/plan-imported.json'),
  });
  const hazard = {
    rule: 'imported-runner',
    severity: 'error',
    address: 'gitlab_user_runner.project',
    path: 'project_id',
  };
  expect((await scan()).findings).toMatchObject([hazard]);
  expect((await scan(['plan.json', '--offline'])).findings).toMatchObject([hazard]);
  await scan(['--offline', '--fix']);
  expect((await scan()).findings).toEqual([]);
});

test.each([
  ['18.11.0', ['group_id', 'project_id']],
  ['19.0.0', ['project_id']],
])('provider %s does not read back %s', async (version, paths) => {
  const { scan } = await appliedRunners({
    'terraform.tfstate': stateOf({
      'gitlab_user_runner.group': { id: '2', runner_type: 'group_type', group_id: null },
      'gitlab_user_runner.project': { id: '1', runner_type: 'project_type', project_id: null },
    }),
    '.terraform.lock.hcl': lockFile('registry.terraform.io/hashicorp/gitlab', version),
  });
  expect((await scan(['--offline'])).findings.map(({ path }) => path)).toEqual(paths);
});
