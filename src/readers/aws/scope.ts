import { cached } from '../../model/collections.js';
import type { Connection } from '../../services/aws/connection.js';
import { Loader, type Entries, type ReadService, type Source } from './source.js';

/** One region as one set of credentials sees it. Every root that reads there shares what was fetched. */
export class Scope {
  private readonly loaders = new Map<Source<unknown>, unknown>();

  constructor(
    readonly connection: Connection,
    readonly region: string,
  ) {}

  get<Item>(source: Source<Item>, key: string | undefined): Promise<Item | undefined> {
    return key ? this.loader(source).get(key) : Promise.resolve(undefined);
  }

  all<Item>(source: Source<Item>): Promise<Entries<Item>> {
    return this.loader(source).all();
  }

  private loader<Item>(source: Source<Item>): Loader<Item> {
    return cached(this.loaders, source, () => new Loader(source, this)) as Loader<Item>;
  }
}

const scopes = new WeakMap<Connection, Map<string, Scope>>();

export function isRegional(service: ReadService): boolean {
  return service === 'ec2';
}

export function scopeOf(connection: Connection, region: string): Scope {
  return cached(
    cached(scopes, connection, () => new Map()),
    region,
    () => new Scope(connection, region),
  );
}
