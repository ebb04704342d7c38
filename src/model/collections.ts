export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(all: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of all) append(groups, keyOf(item), item);
  return groups;
}

interface Store<Key, Item> {
  has(key: Key): boolean;
  get(key: Key): Item | undefined;
  set(key: Key, item: Item): unknown;
}

/** The stored item, made on first use. */
export function cached<Key, Item>(store: Store<Key, Item>, key: Key, make: () => Item): Item {
  const stored = store.get(key);
  if (stored !== undefined || store.has(key)) return stored as Item;
  const made = make();
  store.set(key, made);
  return made;
}

/** A value that is made on first use. */
export function once<Item extends object>(make: () => Item): () => Item {
  let made: Item | undefined;
  return () => (made ??= make());
}

/** Orders by code unit, so that reports do not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The first item for each key. */
export function distinctBy<Item>(all: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(all, keyOf).values()].map(([first]) => first);
}

/** `a, b and 3 more`. */
export function someOf(names: string[], most: number): string {
  const rest = names.length - most;
  return rest > 0 ? `${names.slice(0, most).join(', ')} and ${rest} more` : names.join(', ');
}
