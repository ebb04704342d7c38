import { groupBy } from './collections.js';
import type { Resource } from './estate.js';

export type OfType = (...types: string[]) => Resource[];

/** Looks up current objects, not deposed ones, by type. */
export function indexByType(resources: Resource[]): OfType {
  const byType = groupBy(
    resources.filter(({ deposed }) => !deposed),
    ({ type }) => type,
  );
  return (...types) => types.flatMap((type) => byType.get(type) ?? []);
}
