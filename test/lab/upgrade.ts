import { join } from 'node:path';
import { startScheduler } from '../services/scheduler.js';
import { PROJECT } from '../support/cli.js';
import { startMoto } from './moto.js';
import { mirrorConfig, openWorkspace } from './workspace.js';

/** Of the Google estate, only the job has a server to be created on. */
const ESTATES = {
  aws: { start: startMoto, targets: [] },
  google: { start: startScheduler, targets: ['-target=google_cloud_scheduler_job.nightly'] },
};

/** `fixtures/upgrade-NAME`, applied with the old provider, with both generations then on offer. */
export async function applyOldEstate(name) {
  const service = await ESTATES[name].start();
  const from = join(PROJECT, `fixtures/upgrade-${name}`);
  const workspace = await openWorkspace({ from, services: [service], generation: 'old' });
  await workspace.apply(...ESTATES[name].targets);
  workspace.env.TF_CLI_CONFIG_FILE = mirrorConfig('old', 'new');
  const { close } = workspace;
  return Object.assign(workspace, { service, close: () => Promise.all([close(), service.close()]) });
}

/** The errors of `validate`, or if it has none, of `plan`. */
export async function nextRound(workspace) {
  let { diagnostics } = JSON.parse((await workspace.tryTerraform('validate', '-json')).stdout);
  if (diagnostics.every(({ severity }) => severity !== 'error')) {
    const { stdout } = await workspace.tryTerraform('plan', '-json');
    diagnostics = stdout
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).diagnostic ?? []);
  }
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return errors.map(({ summary, range }) => ({ summary, file: range?.filename, line: range?.start.line }));
}
