import { formatKey, withoutKeys } from '../../model/address.js';
import { cached } from '../../model/collections.js';
import type { Resource, Root } from '../../model/estate.js';
import { literal } from '../../model/hcl-text.js';
import { text, type Value } from '../../model/value.js';

const indexes = new WeakMap<Root, Map<string, { resource: Resource; attribute: string }>>();

function named(root: Root, name: string) {
  return cached(indexes, root, () => {
    const index = new Map<string, { resource: Resource; attribute: string }>();
    for (const resource of root.resources.filter(({ deposed }) => !deposed)) {
      for (const attribute of ['id', 'arn']) {
        const value = text(resource.attributes[attribute]);
        if (/^arn:|-[\da-f]{8,}$/.test(value)) index.set(value, { resource, attribute });
      }
    }
    return index;
  }).get(name);
}

/**
 * A value as it would be written inside `host`: an id or ARN becomes a reference. Undefined where that would be a cycle,
 * or where the id belongs to a resource that the host cannot refer to, since a copied id goes stale.
 */
export function expressionIn(host: Resource, value: Value): string | undefined {
  if (Array.isArray(value)) {
    const parts = value.map((item) => expressionIn(host, item));
    return parts.includes(undefined) ? undefined : `[${parts.join(', ')}]`;
  }
  const target = typeof value === 'string' ? named(host.root, value) : undefined;
  if (!target) return literal(value);
  const { resource, attribute } = target;
  if (resource.module !== host.module || resource.requires.includes(withoutKeys(host.address))) return undefined;
  return `${resource.type}.${resource.name}${formatKey(resource.key)}.${attribute}`;
}
