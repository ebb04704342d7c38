import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../model/errors.js';
import { literal } from '../../model/hcl-text.js';
import { valueAt } from '../../model/path.js';
import type { Runtime } from '../../model/runtime.js';
import type { InputOptions } from '../../model/scan-options.js';
import { field, isObject } from '../../model/value.js';
import { runTerraform } from '../../services/terraform.js';
import { readText } from '../../services/text.js';
import { parseJson } from '../formats/json.js';
import { StateOutOfReach, type RootVariables } from '../source.js';
import { backendRecordFile } from './backend-choice.js';

export const UNIT_FILE = 'terragrunt.hcl';

export function isUnit(directory: string): boolean {
  return existsSync(join(directory, UNIT_FILE));
}

/** Where Terragrunt last ran Terraform for a unit: a copy in its cache, or the unit itself. */
export async function workingCopy(unit: string, name: string, runtime: Runtime): Promise<string> {
  const { glob } = await import('tinyglobby');
  const ignore = ['**/.terraform/{modules,providers}/**', '**/.git/**'];
  const cached = await glob('.terragrunt-cache/*/*/**/terraform.tfstate', {
    cwd: unit,
    dot: true,
    absolute: true,
    ignore,
  });
  const files = [...cached, backendRecordFile(unit, runtime)].filter((file) => existsSync(file));
  const [newest] = files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (newest && cached.includes(newest))
    return join(newest.replace(/\/(\.terraform\/|terraform\.tfstate\.d\/[^/]+\/)?terraform\.tfstate$/, ''));
  const mayHaveBackend = /\b(remote_state|include|generate)\b/.test(readText(join(unit, UNIT_FILE), name));
  if (newest || !mayHaveBackend) return unit;
  throw new StateOutOfReach(`${name}: this Terragrunt unit is not initialized. Run \`terragrunt init\` in it.`);
}

/** A unit's `inputs`, as the variables that Terragrunt would set. Only Terragrunt can evaluate them. */
export async function unitVariables(unit: string, options: InputOptions, runtime: Runtime): Promise<RootVariables> {
  const unknown = (cause: string) => ({ unknown: `Terragrunt may set it, and ${cause}` });
  // Rendering reads the outputs of the unit's dependencies.
  if (options.offline) return unknown('--offline does not run `terragrunt render`');
  try {
    const env = { TG_NON_INTERACTIVE: 'true', TG_NO_AUTO_INIT: 'true', TG_BACKEND_BOOTSTRAP: 'false' };
    const output = await runTerraform(['render', '--json'], { cwd: unit, tools: ['terragrunt'], env }, runtime);
    const parsed = parseJson(output, 'terragrunt render');
    if ('fault' in parsed) return unknown('`terragrunt render` printed no JSON');
    const extraArguments = JSON.stringify(valueAt(parsed.value, ['terraform', 'extra_arguments']) ?? null);
    if (/"-var|_var_files":\["|TF_VAR_/.test(extraArguments)) return unknown('its extra_arguments pass variables');
    const inputs = field(parsed.value, 'inputs');
    const set = Object.entries(isObject(inputs) ? inputs : {}).filter(([, value]) => value !== null);
    return {
      env: Object.fromEntries(
        set.map(([name, value]) => [`TF_VAR_${name}`, typeof value === 'string' ? value : literal(value)]),
      ),
    };
  } catch (error) {
    return unknown(`its inputs could not be read (${messageOf(error)})`);
  }
}
