import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMoto } from '../test/lab/moto.js';
import { BARE_ENV, BIN, PROJECT } from '../test/support/cli.js';
import { scratch } from '../test/support/scratch.js';
import { groupsEstate } from './estates/groups.js';
import { median } from './measure.js';

// Commands that reach no service.

const time = (runs, args, options) => median(runs, process.execPath, [BIN, ...args], { env: BARE_ENV, ...options });

export async function* startUp() {
  yield { command: 'node -e 0', ...(await median(11, process.execPath, ['-e', '0'], { env: BARE_ENV })) };
  yield { command: '--help', ...(await time(11, ['--help'])) };
}

/** Copy `i` of a value, with EC2 ids of its own. */
const copyOf = (value, i) =>
  JSON.parse(JSON.stringify(value).replace(/\b((?:sg|sgr|vpc)-)[\da-f]{5}/g, `$1${i.toString(16).padStart(5, '0')}`));

/** A recorded estate of 501 resources, repeated as the instances of a module. */
export async function* replayed() {
  const moto = await startMoto();
  const { workspace, resources } = await groupsEstate(moto, 100);
  await workspace.scan('--record', 'recording.json');
  await Promise.all([workspace.close(), moto.close()]);
  const [state, recording] = ['terraform.tfstate', 'recording.json'].map((file) => JSON.parse(workspace.read(file)));
  for (const copies of [10, 100]) {
    const repeat = (all, place) =>
      Array.from({ length: copies }, (_, i) => copyOf(all, i).map((item) => place(item, `module.copy[${i}]`))).flat();
    const cwd = scratch({
      'main.tf': `provider "aws" {}\n\nmodule "copy" {\n  source = "./unit"\n  count = ${copies}\n  units = 100\n}\n`,
      'unit/main.tf': workspace.read('main.tf').replace(/provider "aws" \{[^}]*\}/, ''),
      'terraform.tfstate': {
        ...state,
        resources: repeat(state.resources, (resource, module) => ({ module, ...resource })),
      },
      'recording.json': {
        ...recording,
        resources: repeat(recording.resources, (entry, module) => ({ ...entry, key: `${module}.${entry.key}` })),
      },
    });
    const args = ['scan', '--replay', 'recording.json', '--fail-on', 'info'];
    yield { resources: resources * copies, command: 'scan --replay', ...(await time(3, args, { cwd })) };
  }
}

/** A real plan that never settles, repeated as the instances of a module. */
export async function* largePlan() {
  const plan = JSON.parse(readFileSync(join(PROJECT, 'fixtures/perpetual/plan-1.json'), 'utf8'));
  const modules = Array.from({ length: Math.ceil(5000 / plan.resource_changes.length) }, (_, i) => `module.copy[${i}]`);
  const within = (all, module, i) =>
    JSON.parse(
      JSON.stringify(copyOf(all, i))
        .replaceAll('quillon', `app${i}`)
        .replace(/\b((?:rtb|subnet|igw|i|rtbassoc)-)[\da-f]{5}/g, `$1${String(i).padStart(5, '0')}`),
    ).map((entry) => ({ ...entry, address: `${module}.${entry.address}`, module_address: module }));
  const repeated = (all) => modules.flatMap((module, i) => within(all, module, i));
  const inModules = ({ root_module }) => ({
    root_module: {
      child_modules: modules.map((address, i) => ({ address, resources: within(root_module.resources, address, i) })),
    },
  });
  const large = {
    ...plan,
    resource_changes: repeated(plan.resource_changes),
    resource_drift: repeated(plan.resource_drift),
    planned_values: inModules(plan.planned_values),
    prior_state: { ...plan.prior_state, values: inModules(plan.prior_state.values) },
    configuration: {
      ...plan.configuration,
      root_module: { module_calls: { copy: { module: plan.configuration.root_module } } },
    },
  };
  const options = { cwd: scratch({ 'plan.json': large }), expect: 2 };
  const result = await time(5, ['scan', 'plan.json', '--offline'], options);
  yield { resources: large.resource_changes.length, command: 'scan plan.json --offline', ...result };
}
