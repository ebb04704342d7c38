import { cached, groupBy } from '../model/collections.js';
import type { Estate, Resource } from '../model/estate.js';
import { text } from '../model/value.js';
import { ownersIn } from './claims.js';
import { echoes, type Echo } from './echoes.js';
import { mayShareAccount } from './home.js';
import { relations } from './relations/index.js';

const MEMBER_LISTS = new Set(
  relations.flatMap(({ parents, mirror }) => (mirror ? parents.map((type) => `${type}.${mirror.attribute}`) : [])),
);

const indexes = new WeakMap<Estate, Map<Echo, Map<string, Resource[]>>>();

/** The standalone resources whose settings these echoes of the parent repeat. */
export function echoedBy(estate: Estate, parent: Resource, candidates: readonly Echo[]): Resource[] {
  return candidates.flatMap((echo) => {
    const byParent = cached(
      cached(indexes, estate, () => new Map()),
      echo,
      () => groupBy(ownersIn(estate).ofType(echo.type), ({ attributes }) => text(attributes[echo.parent])),
    );
    const name = text(parent.attributes[echo.by ?? 'id']);
    return ((name && byParent.get(name)) || []).filter((child: Resource) => mayShareAccount(child, parent));
  });
}

/** Whether the attribute is compared member by member, or is another resource's to report. */
export function isMirror(estate: Estate, resource: Resource, attribute: string): boolean {
  return (
    MEMBER_LISTS.has(`${resource.type}.${attribute}`) ||
    echoedBy(estate, resource, echoes[resource.type]?.[attribute] ?? []).length > 0
  );
}
