import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { findProvider } from '../../src/provider/find.js';
import { PLATFORM } from '../services/provider.js';
import { testRuntime } from '../support/runtime.js';
import { scratch } from '../support/scratch.js';

const SOURCE = 'registry.terraform.io/acme/thing';
const INSTALLED = 'root/.terraform/providers';
const at = (folder, version = '1.2.0', source = SOURCE) =>
  `${folder}/${source}/${version}/${PLATFORM}/terraform-provider-thing_v${version}`;

function find(files, wanted = { source: SOURCE, version: '1.2.0' }, env = {}, more = {}) {
  const top = scratch({ ...Object.fromEntries(files.map((file) => [file, ''])), ...more });
  const found = findProvider(
    wanted,
    join(top, 'root'),
    testRuntime({ cwd: top, env: { HOME: join(top, 'home'), ...env } }),
  );
  return found && relative(top, found);
}

it.each([
  [at(INSTALLED), {}],
  [at(INSTALLED, '1.2.0', 'registry.opentofu.org/acme/thing'), {}],
  [at('root/data/providers'), { TF_DATA_DIR: 'data' }],
  [at('cache'), { TF_PLUGIN_CACHE_DIR: '../cache' }],
  [at('home/.terraform.d/plugins'), {}],
  [at('root/terraform.d/plugins'), {}],
])('finds the locked version at %s', (file, env) => {
  expect(find([at(INSTALLED, '1.3.0'), file, file.replace(/terraform-provider.*/, 'LICENSE')], undefined, env)).toBe(
    file,
  );
});

const CONFIG = `
# plugin_cache_dir = "$HOME/old"
plugin_cache_dir = "$HOME/cache" // shared
provider_installation {
  filesystem_mirror {
    include = ["registry.terraform.io/*/*"]
    path    = "../mirror"
  }
  /* filesystem_mirror { path = "../retired" } */
}`;

it.each([
  ['home/cache', true],
  ['mirror', true],
  ['home/old', false],
  ['retired', false],
])('follows the CLI configuration to %s: %s', (folder, isFound) => {
  const expected = isFound ? at(folder) : undefined;
  expect(find([at(folder)], undefined, {}, { 'home/.terraformrc': CONFIG })).toBe(expected);
  const saved = `\uFEFF${CONFIG.replaceAll('\n', '\r\n')}`;
  expect(find([at(folder)], undefined, { TF_CLI_CONFIG_FILE: 'cli.tfrc' }, { 'cli.tfrc': saved })).toBe(expected);
});

it('takes, with no lock file, the newest that was installed in the root and nothing from elsewhere', () => {
  expect(find([at(INSTALLED, '1.9.0'), at(INSTALLED, '1.10.0')], { source: SOURCE })).toBe(at(INSTALLED, '1.10.0'));
  expect(find([at('home/.terraform.d/plugins')], { source: SOURCE })).toBeUndefined();
});

it('takes no other version, namespace or private registry', () => {
  expect(find([at(INSTALLED, '1.3.0'), at(INSTALLED, '1.2.0', 'registry.terraform.io/other/thing')])).toBeUndefined();
  expect(find([at(INSTALLED)], { source: 'example.com/acme/thing', version: '1.2.0' })).toBeUndefined();
});

it.each([
  { source: '../../thing', version: '1.2.0' },
  { source: '../../thing' },
  { source: '..\\..\\thing' },
  { source: SOURCE, version: '../../../../../thing/1.2.0' },
])('is not steered outside by %j', (wanted) => {
  expect(find([at(INSTALLED, '0.1.0'), at('root', '1.2.0', 'thing')], wanted)).toBeUndefined();
});
