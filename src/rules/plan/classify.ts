import type { Root } from '../../model/estate.js';
import { isNoise } from './analysis.js';

/** The address of every planned change, in exactly one list. */
export function classifyPlan(root: Root): { noise: string[]; real: string[] } {
  const changes = root.plan?.changes ?? [];
  // A deposed object shares its address with the current one.
  const real = new Set(changes.filter((change) => !isNoise(change)).map(({ resource }) => resource.address));
  const noise = changes.map(({ resource }) => resource.address).filter((address) => !real.has(address));
  return { noise, real: [...real] };
}
