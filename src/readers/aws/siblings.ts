import { cached, groupBy } from '../../model/collections.js';
import type { Resource, Root } from '../../model/estate.js';
import { text } from '../../model/value.js';

const indexes = new WeakMap<Root, Map<string, Map<string, Resource[]>>>();

/** The resources of one type in the same state, by one of their attributes. */
export function siblingsOf(resource: Resource | undefined, type: string, attribute: string): Map<string, Resource[]> {
  if (!resource) return new Map();
  const { root } = resource;
  return cached(
    cached(indexes, root, () => new Map()),
    `${type}.${attribute}`,
    () =>
      groupBy(
        root.resources.filter((other) => other.type === type && !other.deposed),
        (other) => text(other.attributes[attribute]),
      ),
  );
}
