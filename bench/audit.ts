import { join } from 'node:path';
import { LAB } from '../test/lab/install.js';
import { startMoto } from '../test/lab/moto.js';
import { mirrorConfig, openWorkspace } from '../test/lab/workspace.js';
import { BIN } from '../test/support/cli.js';
import { fixture } from '../test/support/fixtures.js';
import { scratch } from '../test/support/scratch.js';
import { measure, median } from './measure.js';

/** An upgrade from AWS provider 5 to 6, with both binaries on disk, against one plan of the same estate. */
export async function* auditRace() {
  const moto = await startMoto();
  const workspace = await openWorkspace({ from: fixture('upgrade-aws'), services: [moto], generation: 'old' });
  await workspace.apply();
  const managed = JSON.parse(workspace.read('terraform.tfstate')).resources.filter(({ mode }) => mode === 'managed');
  const resources = managed.flatMap(({ instances }) => instances).length;
  const env = { ...workspace.env, TF_CLI_CONFIG_FILE: mirrorConfig('old', 'new'), XDG_CACHE_HOME: scratch() };
  const options = { cwd: workspace.directory, env, sampleMs: 100 };
  const audit = [BIN, 'audit', '--to', 'aws@6.46.0', '--fail-on', 'never'];
  yield { resources, command: 'terraform plan', ...(await measure(join(LAB, 'new/bin/terraform'), ['plan'], options)) };
  yield { resources, command: 'audit, empty cache', ...(await measure(process.execPath, audit, options)) };
  yield {
    resources,
    command: 'audit, cached',
    ...(await median(5, process.execPath, audit, { cwd: options.cwd, env })),
  };
  await Promise.all([workspace.close(), moto.close()]);
}
