import type { Estate, Resource } from '../model/estate.js';
import type { Found, Observations } from '../model/observation.js';
import { text, type Attributes } from '../model/value.js';
import { claimedMembers, claimsOn, configuredMembers, mirroredMembers, ownersIn, ownsInline } from './claims.js';
import type { Relation } from './relation.js';
import { relations } from './relations/index.js';

/** How the members that a parent has in the cloud compare with those that the estate accounts for. */
export interface Membership {
  relation: Relation;
  parent: Resource;
  /** The parent's own attribute owns every member, so an apply removes additions. */
  inline: boolean;
  /** Live members that nothing manages. */
  added: Attributes[];
  /** Each member that the parent manages inline, with what its mirror shows of it now. */
  owned: { member: Attributes; live: Attributes | undefined; inState: boolean }[];
}

export function memberships(estate: Estate, observations: Observations): Membership[] {
  return relations.flatMap((relation) =>
    ownersIn(estate)
      .ofType(...relation.parents)
      .flatMap((parent) => {
        const found = observations.get(parent);
        return found?.status === 'found' ? [membership(estate, observations, relation, parent, found)] : [];
      }),
  );
}

function membership(
  estate: Estate,
  observations: Observations,
  relation: Relation,
  parent: Resource,
  found: Found,
): Membership {
  const { mirror } = relation;
  const claims = claimsOn(estate, relation, parent);
  const claimed = new Set(claims.map(({ key }) => key));
  const claimants = new Set(claims.map(({ resource }) => resource));
  const claimedIds = new Set([...claimants].map(({ attributes }) => text(attributes.id)));
  // A member edited in place is its own resource's drift, not an addition.
  for (const claimant of claimants) {
    const now = observations.get(claimant);
    if (now?.status !== 'found') continue;
    const members = claimedMembers(relation, claimant.type, { ...claimant.attributes, ...now.attributes });
    for (const member of members) claimed.add(relation.key(member));
  }

  const stored = mirroredMembers(relation, parent, parent.attributes);
  const mirrored = mirroredMembers(relation, parent, found.attributes);
  const inline = mirror ? ownsInline(parent, mirror, claims) : false;
  // State absorbs what is added by hand, so the configuration is the better witness. A plan shows that gap by itself.
  const configured = inline && !parent.root.plan ? configuredMembers(relation, parent) : undefined;
  const owned = inline === false ? new Map<string, Attributes>() : (configured ?? stored);

  const extras = found.extras?.[relation.standalone]?.filter((member) => relation.concerns?.(member) ?? true);
  const added = (extras ?? [...mirrored.values()]).filter((member) => {
    const key = relation.key(member);
    const before = stored.get(key);
    if (before && relation.comesWithParent?.(before)) return false;
    return !owned.has(key) && !claimed.has(key) && !(member.id && claimedIds.has(text(member.id)));
  });
  const wasRead = mirror !== undefined && mirror.attribute in found.attributes;
  return {
    relation,
    parent,
    inline: inline === true,
    added,
    owned: [...(wasRead ? owned : [])]
      .filter(([key]) => configured || !claimed.has(key))
      .map(([key, member]) => ({ member, live: mirrored.get(key), inState: stored.has(key) })),
  };
}
