import { expect, onTestFinished, test } from 'vitest';
import { google } from '../../src/readers/google/index.js';
import { openWorkspace } from '../lab/workspace.js';
import { fixture } from '../services/applied.js';
import { expectClean, expectCoverage, expectFindings, expectFixSettles, importDiscovered } from '../services/oracle.js';
import { startScheduler } from '../services/scheduler.js';
import { brief } from '../support/cli.js';

const TYPE = 'google_cloud_scheduler_job';
const MAIN = fixture('scheduler/main.tf');
const JOBS = 'projects/acme-prod/locations/europe-west1/jobs';
const HEADER = 'http_target[0].headers.Authorization';

async function applied({ main = MAIN, generation } = {}) {
  const scheduler = await startScheduler();
  const workspace = await openWorkspace({ files: { 'main.tf': main }, services: [scheduler], generation });
  onTestFinished(() => Promise.all([scheduler.close(), workspace.close()]));
  await workspace.apply();
  return { scheduler, workspace };
}

test('clean after apply, then exactly the changes made: by both readers, from a plan, and once the state has absorbed them', async () => {
  const { scheduler, workspace } = await applied();
  await expectClean(workspace, 5);

  await scheduler.pause(`${JOBS}/start-export`);
  await scheduler.update(`${JOBS}/nightly-report`, (job) => {
    job.schedule = '0 3 * * *';
    job.retryConfig.retryCount = 0;
    job.httpTarget.uri = 'https://elsewhere.example.com/run';
  });
  await scheduler.update(`${JOBS}/ping-partner`, (job) => {
    job.description = 'By hand';
    job.httpTarget.headers.Authorization = 'Basic other-marker';
  });
  await scheduler.update(
    'projects/acme-prod/locations/us-central1/jobs/tick',
    (job) => (job.pubsubTarget.attributes.origin = 'console'),
  );
  await scheduler.remove(`${JOBS}/clean-up`);
  const configured = [
    `drift ${TYPE}.literal description`,
    `drift ${TYPE}.literal ${HEADER}`,
    `drift ${TYPE}.oidc http_target[0].uri`,
    `drift ${TYPE}.oidc retry_config[0].retry_count`,
    `drift ${TYPE}.oidc schedule`,
    `drift ${TYPE}.pubsub pubsub_target[0].attributes.origin`,
  ];
  const all = [...configured, `deleted ${TYPE}.app_engine`, `drift ${TYPE}.oauth paused`].sort();

  await expectFindings(workspace, { all, configured });
});

test("the reader covers the provider's schema, and Terraform imports what --discover finds without a change", async () => {
  const { scheduler, workspace } = await applied();
  await expectCoverage(workspace, google, TYPE);

  for (const job of [...scheduler.jobs.values()]) await scheduler.create({ ...job, name: `${job.name}-copy` });
  await scheduler.create({
    name: `${JOBS}/hook`,
    schedule: '0 * * * *',
    httpTarget: { uri: 'https://example.com/?token=query-marker' },
  });
  await scheduler.create({
    name: `${JOBS}/unrouted`,
    schedule: '0 * * * *',
    appEngineHttpTarget: { relativeUri: '/' },
  });
  await scheduler.pause(`${JOBS}/hook`);
  expect(await importDiscovered(workspace)).toEqual(Array(7).fill('no-op'));
});

test.each([
  ['.', 'hazard'],
  ['plan.json', 'perpetual'],
])('under provider 6.49.2 the injected header never settles until --fix runs on %s', async (input, kind) => {
  const { workspace } = await applied({ generation: 'old' });
  const result = await expectFixSettles(workspace, input);
  expect(brief(result)).toEqual([`${kind} ${TYPE}.oauth ${HEADER}`, `${kind} ${TYPE}.oidc ${HEADER}`]);
});

test.each([
  ['.', 'hazard'],
  ['plan.json', 'perpetual'],
])('overridden and dropped headers never settle until --fix runs on %s, which changes no job', async (input, kind) => {
  const octets = '"Content-Type" = "application/octet-stream"';
  const main = MAIN.replace('"application/json"', '"application/json", Authorization = "Bearer own-marker"')
    .replace(
      'base64encode("start")',
      `base64encode("start")\n    headers = { ${octets}, "User-Agent" = "Google-Cloud-Scheduler" }`,
    )
    .replace('{ Authorization = "Basic', `{ ${octets}, Authorization = "Basic`);
  const { scheduler, workspace } = await applied({ main });
  const jobs = structuredClone(scheduler.jobs);
  expect(brief(await expectFixSettles(workspace, input))).toEqual([
    `${kind} ${TYPE}.literal http_target[0].headers.Content-Type`,
    `${kind} ${TYPE}.oauth http_target[0].headers.Content-Type`,
    `${kind} ${TYPE}.oauth http_target[0].headers.User-Agent`,
    `${kind} ${TYPE}.oidc ${HEADER}`,
  ]);
  expect(scheduler.jobs).toEqual(jobs);
});
