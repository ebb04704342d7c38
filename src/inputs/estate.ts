import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { InputError, messageOf } from '../model/errors.js';
import type { Estate, Root } from '../model/estate.js';
import type { Runtime } from '../model/runtime.js';
import type { InputOptions } from '../model/scan-options.js';
import { isDirectory } from './backends/local.js';
import { loadConfiguration } from './config/load.js';
import { decodePlan } from './formats/plan.js';
import { decodeShownState } from './formats/shown-state.js';
import { decodeState } from './formats/state.js';
import { fileSource, stdinSource } from './roots/file.js';
import { moduleSources } from './roots/module.js';
import { NoState, type Source } from './source.js';

const DECODERS = { state: decodeState, 'shown-state': decodeShownState, plan: decodePlan };

export async function loadEstate(
  options: InputOptions & { stateOptional?: boolean },
  runtime: Runtime,
): Promise<Estate & { notes: string[] }> {
  const estate: Estate & { notes: string[] } = { roots: [], errors: [], notes: [] };
  const limit = pLimit(8);
  const load = async (source: Source) => {
    const { input, directory, workspace } = source;
    const root = { input, directory, workspace, resources: [], data: new Map(), plan: undefined } as unknown as Root;
    try {
      const { kind, body } = await source.read();
      DECODERS[kind](body, root);
    } catch (error) {
      if (!options.stateOptional || !(error instanceof NoState)) throw error;
    }
    root.configuration = await loadConfiguration(root, options.variables ?? [], runtime);
    return root;
  };
  for (const input of options.inputs?.length ? options.inputs : ['.']) {
    try {
      const path = resolve(runtime.cwd, input);
      const sources =
        input === '-'
          ? [stdinSource(options, runtime)]
          : isDirectory(path)
            ? await moduleSources(input, path, options, runtime)
            : [fileSource(input, path, options, runtime)];
      estate.roots.push(...(await limit.map(sources, load)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      estate.errors.push({ input, message: messageOf(error) });
    }
  }
  return estate;
}
