import { cached, distinctBy } from '../model/collections.js';
import type { ProviderSettings } from '../model/configuration.js';
import { settingsOf, type Resource, type Root } from '../model/estate.js';
import { text } from '../model/value.js';

// Names are unique only within an account or a region, so two resources that spell one name need not share an object.

interface Home {
  account?: string;
  region?: string;
}

const homesByProvider = new WeakMap<Root, Map<ProviderSettings, Home>>();

function ownHome({ attributes, identity }: Resource): Home {
  const [, , , region, account] = text(attributes.arn).split(':');
  return {
    account: text(identity?.attributes.account_id) || (account !== 'aws' && account) || undefined,
    region: text(attributes.region) || region || undefined,
  };
}

/** What the resource says of itself, and failing that, what the others of its provider block say. */
function homeOf(resource: Resource): Home {
  const homes = cached(homesByProvider, resource.root, () => {
    const shared = new Map<ProviderSettings, Home>();
    for (const sibling of resource.root.resources) {
      const home = cached(shared, settingsOf(sibling), (): Home => ({}));
      home.account ??= ownHome(sibling).account;
    }
    return shared;
  });
  const own = ownHome(resource);
  return { account: own.account ?? homes.get(settingsOf(resource))?.account, region: own.region };
}

const byAccount = new WeakMap<readonly object[], Map<string, unknown>>();

/** The items whose resource nothing places in another account than the parent's. The same question gets the same list. */
export function inAccountOf<Item extends object>(
  parent: Resource,
  all: Item[],
  resourceOf: (item: Item) => Resource,
): Item[] {
  const account = all.length > 0 && homeOf(parent).account;
  if (!account) return all;
  const lists = cached(byAccount, all, () => new Map());
  return cached(lists, account, () =>
    all.filter((item) => (homeOf(resourceOf(item)).account ?? account) === account),
  ) as Item[];
}

/** One resource for each object. Where several manage one, that is a finding of its own. */
export function oneForEachObject(resources: Resource[]): Resource[] {
  return distinctBy(resources, (resource) => {
    const { root, type, attributes } = resource;
    return attributes.id ? [root.input, type, homeOf(resource).account, text(attributes.id)].join(' ') : resource;
  });
}

/** Equal for two resources only where `id` is sure to name the same object for both. */
export function namespaceOf(resource: Resource, id: string, { regional }: { regional: boolean }): string {
  if (isGloballyUnique(id)) return '';
  const { account, region } = homeOf(resource);
  const providerBlock = `${resource.root.input} ${settingsOf(resource).label}`;
  return `${account ?? providerBlock} ${regional ? (region ?? providerBlock) : ''}`;
}

function isGloballyUnique(id: string): boolean {
  return /^(arn:|projects\/|\/subscriptions\/|https:\/\/|[a-z]+-[\da-f]{8,17}$|Z[A-Z\d]{10,}$|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$)/.test(
    id,
  );
}
