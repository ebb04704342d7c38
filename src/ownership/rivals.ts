import { append, cached } from '../model/collections.js';
import type { Estate, Resource } from '../model/estate.js';
import { googleIamRivalries } from './rivals/google-iam.js';
import { duplicateClaims, exclusiveRivalries, inlineRivalries } from './rivals/members.js';
import { settingRivalries } from './rivals/settings.js';
import { tagRivalries } from './rivals/tags.js';
import { twins } from './rivals/twins.js';

const FINDERS = [
  inlineRivalries,
  exclusiveRivalries,
  duplicateClaims,
  settingRivalries,
  tagRivalries,
  googleIamRivalries,
  twins,
];

const found = new WeakMap<Estate, Map<Resource, Resource[]>>();

/** For each resource, those that it fights with over one object. */
export function rivalsOf(estate: Estate): Map<Resource, Resource[]> {
  return cached(found, estate, () => {
    const rivals = new Map<Resource, Resource[]>();
    for (const { owner, rival } of FINDERS.flatMap((find) => [...find(estate)])) {
      append(rivals, owner, rival);
      append(rivals, rival, owner);
    }
    return rivals;
  });
}
