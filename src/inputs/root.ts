import type { Root } from '../model/estate.js';
import type { Runtime } from '../model/runtime.js';
import type { InputOptions } from '../model/scan-options.js';
import { loadConfiguration } from './config/load.js';
import type { Document } from './formats/document.js';
import { decodePlan } from './formats/plan.js';
import { decodeShownState } from './formats/shown-state.js';
import { decodeState } from './formats/state.js';
import type { Source } from './source.js';

const DECODERS = { state: decodeState, 'shown-state': decodeShownState, plan: decodePlan };

/** Joins a state or plan with its configuration. */
export async function buildRoot(
  source: Source,
  document: Document | undefined,
  options: InputOptions,
  runtime: Runtime,
): Promise<Root> {
  const { input, directory, workspace } = source;
  const contents: Omit<Root, 'configuration'> = {
    input,
    directory,
    workspace,
    resources: [],
    data: new Map(),
    plan: undefined,
  };
  // The resources point to their root, and the configuration is evaluated from the resources.
  const root = contents as Root;
  if (document) DECODERS[document.kind](document.body, root);
  const { env, unknown } = (await source.variables?.()) ?? {};
  const withVariables = env ? { ...runtime, env: { ...env, ...runtime.env } } : runtime;
  root.configuration = await loadConfiguration(root, options.variables ?? [], withVariables, {
    unknownVariables: unknown,
  });
  return root;
}
