import { defineApi, type OutputOf } from '../api.js';
import type { Scope } from '../scope.js';
import { paged, type Entries, type Source } from '../source.js';
import type { commands } from './sdk.js';

export const ec2 = defineApi('ec2', 24, () => import('./sdk.js'));

/** EC2 takes 200 filter values in a request. A filter, unlike a list of ids, does not fail on one that is gone. */
export const FILTER_VALUES = 200;

/** From here on, a first page of the whole listing is likely to hold them all, and is the cheaper call. */
const LIST_FROM = 50;

type Action = keyof typeof commands;
type Output<Name extends Action> = OutputOf<(typeof commands)[Name]>;
type ElementOf<List> = NonNullable<List> extends (infer Element)[] ? Element : never;

interface Description<Listed, Item> {
  /** The filter that selects by key. Without one, asking is listing. */
  filter?: string;
  /** The largest page that the call allows; null where it has no pages. */
  pageSize?: number | null;
  entries(listed: Listed[], complete: boolean): Entries<Item>;
}

/** A source over one Describe call, whose output lists the objects under `field`. */
export function described<Name extends Action, Field extends keyof Output<Name>, Item>(
  action: Name,
  field: Field,
  { filter, pageSize = 1000, entries }: Description<ElementOf<Output<Name>[Field]>, Item>,
): Source<Item> {
  const fetch = async (scope: Scope, keys: string[] | undefined, maxPages?: number) => {
    const filters = filter && keys ? [{ Name: filter, Values: keys }] : undefined;
    // One call spells its parameter in the singular.
    const selection = action === 'DescribeNatGateways' ? { Filter: filters } : { Filters: filters };
    const { items, complete } = await paged(async (NextToken) => {
      const page = await ec2(
        scope,
        action,
        { ...selection, NextToken, MaxResults: pageSize ?? undefined } as never,
        field,
      );
      return {
        items: page[field] as ElementOf<Output<Name>[Field]>[],
        next: (page as { NextToken?: string }).NextToken,
      };
    }, maxPages);
    return entries(items, complete);
  };
  return {
    service: 'ec2',
    batch: filter ? FILTER_VALUES : Infinity,
    ask: (scope, keys) => fetch(scope, keys),
    list: (scope, maxPages) => fetch(scope, undefined, maxPages),
    pagesFor: (wanted) => (wanted < LIST_FROM ? 0 : 1),
  };
}

/** Entries by an id field. EC2 goes on listing some objects for a while after they are deleted. */
export function byId<Item extends object>(id: keyof Item, isLive: (item: Item) => boolean = () => true) {
  return (listed: Item[]): Entries<Item> => listed.filter(isLive).map((item) => [String(item[id]), item]);
}

export const ownTags = <Item extends { Tags?: unknown }>(item: Item): Item['Tags'] => item.Tags;
