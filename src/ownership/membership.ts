import { cached } from '../model/collections.js';
import type { Estate, Resource } from '../model/estate.js';
import type { Found, Observations } from '../model/observation.js';
import { text, type Attributes } from '../model/value.js';
import {
  claimsFrom,
  claimsOn,
  configuredMembers,
  mirroredMembers,
  ownersIn,
  ownsInline,
  storedClaims,
  type Claim,
} from './claims.js';
import { oneForEachObject } from './home.js';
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

const known = new WeakMap<Observations, Membership[]>();

export function memberships(estate: Estate, observations: Observations): Membership[] {
  const found = (resource: Resource) => {
    const observation = observations.get(resource);
    return observation?.status === 'found' ? observation : undefined;
  };
  const liveAttributes = (resource: Resource) => {
    const attributes = found(resource)?.attributes;
    return attributes && { ...resource.attributes, ...attributes };
  };
  return cached(known, observations, () =>
    relations.flatMap((relation) => {
      // A member that was edited in place, or added under an exclusive resource, is that resource's drift.
      const both = [storedClaims(estate, relation), claimsFrom(estate, relation, liveAttributes)];
      return oneForEachObject(
        ownersIn(estate)
          .ofType(...relation.parents)
          .filter(found),
      ).flatMap((parent) => {
        const seen = found(parent);
        return seen
          ? [
              membership(
                relation,
                parent,
                seen,
                both.flatMap((all) => claimsOn(parent, relation, all)),
              ),
            ]
          : [];
      });
    }),
  );
}

function membership(relation: Relation, parent: Resource, found: Found, claims: Claim[]): Membership {
  const { mirror } = relation;
  const claimed = new Set(claims.map(({ key }) => key));
  const claimedIds = new Set(claims.map(({ resource }) => text(resource.attributes.id)));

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
