import { expect, onTestFinished, test } from 'vitest';
import { gitlab as service } from '../../src/readers/gitlab/index.js';
import { openWorkspace } from '../lab/workspace.js';
import { fixture } from '../services/applied.js';
import { startGitlab } from '../services/gitlab.js';
import { expectClean, expectCoverage, expectFindings, expectFixSettles, importDiscovered } from '../services/oracle.js';
import { brief } from '../support/cli.js';

const TYPE = 'gitlab_user_runner';
const MAIN = fixture('gitlab/main.tf');

async function applied() {
  const gitlab = await startGitlab();
  const workspace = await openWorkspace({ files: { 'main.tf': MAIN }, services: [gitlab] });
  onTestFinished(() => Promise.all([gitlab.close(), workspace.close()]));
  await workspace.apply();
  const ids = Object.fromEntries(
    [...gitlab.runners.values()].map(({ runner_type, id }) => [runner_type.split('_')[0], id]),
  );
  return { gitlab, workspace, ids };
}

test('clean after apply, then exactly the changes made: by both readers, from a plan, and once the state has absorbed them', async () => {
  const { gitlab, workspace, ids } = await applied();
  await expectClean(workspace, 3);

  const changes = {
    run_untagged: true,
    locked: false,
    access_level: 'not_protected',
    maximum_timeout: null,
    description: 'By hand',
  };
  await gitlab.update(ids.project, changes);
  await gitlab.update(ids.group, { paused: true, tag_list: ['build', 'deploy'], maximum_timeout: 900 });
  await gitlab.remove(ids.instance);
  const configured = [
    ...['paused', 'tag_list'].map((path) => `drift ${TYPE}.group ${path}`),
    ...['access_level', 'description', 'locked', 'maximum_timeout', 'untagged'].map(
      (path) => `drift ${TYPE}.project ${path}`,
    ),
  ];
  const all = [...configured, `deleted ${TYPE}.instance`, `drift ${TYPE}.group maximum_timeout`].sort();

  await expectFindings(workspace, { all, configured });
});

test("the reader covers the provider's schema, and Terraform imports what --discover finds without a change", async () => {
  const { gitlab, workspace } = await applied();
  await expectCoverage(workspace, service, TYPE);

  for (const runner of [...gitlab.runners.values()]) await gitlab.create({ ...runner, maintenance_note: 'Rack 4' });
  // As under later providers, the import then leaves the owner out of the state.
  gitlab.hidden = { projects: [], groups: [] };
  expect(await importDiscovered(workspace)).toEqual(Array(3).fill('no-op'));
});

// GitLab rejects these spellings, so the plan cannot be applied: it comes back as it is.
test.each([
  ['.', 'hazard'],
  ['plan.json', 'perpetual'],
])('letter case is planned as a change until --fix runs on %s', async (input, kind) => {
  const { workspace } = await applied();
  workspace.write({
    'main.tf': MAIN.replace('"group_type"', '"GROUP_TYPE"').replace('"ref_protected"', '"Ref_Protected"'),
  });
  expect((await expectFixSettles(workspace, input, { applies: false })).findings).toMatchObject([
    { kind, severity: 'error', address: `${TYPE}.group`, path: 'runner_type' },
    { kind, severity: 'warning', address: `${TYPE}.project`, path: 'access_level' },
  ]);
});

test('an imported runner is planned for replacement until --fix runs', async () => {
  const { gitlab, workspace, ids } = await applied();
  gitlab.hidden = { projects: [] };
  await workspace.terraform('state', 'rm', `${TYPE}.project`);
  await workspace.terraform('import', `${TYPE}.project`, `${ids.project}`);
  expect(brief(await expectFixSettles(workspace, '.', { applies: false }))).toEqual([
    `hazard ${TYPE}.project project_id`,
  ]);
});
