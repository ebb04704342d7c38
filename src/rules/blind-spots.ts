import type { Root } from '../model/estate.js';
import { inWords } from './wording.js';

/** What a scan of these roots cannot see. */
export function blindSpots(roots: Root[]): string[] {
  return [...withoutConfiguration(roots), ...roots.flatMap(notInState)];
}

function withoutConfiguration(roots: Root[]): string[] {
  const bare = roots.filter(({ configuration, resources }) => configuration.origin !== 'hcl' && resources.length > 0);
  if (bare.length === 0) return [];
  const which = bare.length === 1 ? bare[0]?.input : `${bare.length} inputs`;
  return [
    `No configuration was found for ${which}, so ignore_changes, and changes that the state has already absorbed, cannot be seen. Pass --config-dir.`,
  ];
}

/** A refresh drops a deleted object from the state, which then looks as if it had never been applied. */
function notInState({ input, plan, resources, configuration }: Root): string[] {
  const stored = new Set(resources.map(({ address }) => address));
  const absent = plan ? [] : configuration.declared().filter((address) => !stored.has(address));
  if (absent.length === 0) return [];
  const names = inWords(absent.map((address) => ({ address })));
  return [
    `Declared in ${input} but not in its state, so either not applied yet, or deleted and dropped by a refresh: ${names}.`,
  ];
}
