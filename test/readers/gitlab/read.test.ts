import { expect, test } from 'vitest';
import { appliedRunners, fixture, reasons } from '../../services/applied.js';
import { sendJson } from '../../services/loopback.js';
import { brief } from '../../support/cli.js';
import { stateOf } from '../../support/documents.js';

const runner = (name) => `gitlab_user_runner.${name}`;

test('an untouched estate is clean, and roots share the call for each runner', async () => {
  const { server, scan } = await appliedRunners({ 'b/terraform.tfstate': fixture('gitlab/applied/state.json') });
  expect(await scan()).toMatchObject({ code: 0, stderr: '', findings: [], summary: { checked: 3 } });
  server.requests.length = 0;
  expect((await scan(['.', 'b'])).summary.checked).toBe(6);
  expect(server.requests.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(
    [1, 2, 3].map((id) => `GET /api/v4/runners/${id}`),
  );
});

test("changes are reported under the provider's names, and no token is shown or recorded", async () => {
  const { server, scan, read } = await appliedRunners();
  await server.update(1, { run_untagged: true, maximum_timeout: null, project_id: 43 });
  await server.update(2, { paused: true });
  await server.remove(3);
  const result = await scan(['--record', 'recording.json']);
  expect(brief(result)).toEqual([
    `deleted ${runner('instance')}`,
    `drift ${runner('group')} paused`,
    `drift ${runner('project')} maximum_timeout`,
    `drift ${runner('project')} project_id`,
    `drift ${runner('project')} untagged`,
  ]);
  expect(result.stdout + read('recording.json')).not.toContain('marker');
});

test('what the token may not see is no drift, but a changed note is', async () => {
  const state = stateOf({
    [runner('project')]: { id: '1', runner_type: 'project_type', project_id: 42, maintenance_note: 'Rack 4' },
    [runner('group')]: { id: '2', runner_type: 'group_type', group_id: 7, maximum_timeout: null },
  });
  const { server, scan } = await appliedRunners({ 'main.tf': null, 'terraform.tfstate': state });
  server.hidden = { groups: [], projects: [{ id: 99 }] };
  server.fault = ({ url }, response) =>
    url.includes('/projects/') && (sendJson(response, 404, { message: '404 Project Not Found' }), true);
  expect(await scan()).toMatchObject({ code: 0, findings: [], summary: { checked: 2 } });
  await server.update(1, { maintenance_note: '' });
  expect(brief(await scan())).toEqual([`drift ${runner('project')} maintenance_note`]);
});

test('a refusal leaves just that runner unchecked', async () => {
  const { server, scan } = await appliedRunners();
  server.fault = ({ url }, response) =>
    url.endsWith('/2') && (sendJson(response, 403, { message: '403 Forbidden' }), true);
  const result = await scan(['--reader', 'native']);
  expect(result).toMatchObject({ code: 1, findings: [], summary: { checked: 2 } });
  expect(reasons(result)).toEqual(['forbidden group']);
});

test('a 404 for a wrong path is not a deletion', async () => {
  const { server, scan } = await appliedRunners();
  const result = await scan([], { GITLAB_BASE_URL: `${server.url}/gitlab/` });
  expect(result).toMatchObject({ code: 1, findings: [], summary: { unchecked: 3 } });
  expect(result.unchecked[0].message).toContain('base_url');
});

test('--discover pages through the scopes in use', async () => {
  const { server, scan } = await appliedRunners();
  server.pageSize = 1;
  await server.create({ runner_type: 'project_type', project_id: 42, description: 'stray' });
  await server.create({ runner_type: 'group_type', group_id: 7 });
  await server.create({ runner_type: 'group_type', group_id: 8 });
  const result = await scan(['--discover']);
  expect(result.coverage).toEqual({ managed: 3, total: 5 });
  expect(result.findings.map(({ fix }) => /\bid += "(\d+)"/.exec(fix.hcl)[1]).sort()).toEqual(['4', '5']);
});
