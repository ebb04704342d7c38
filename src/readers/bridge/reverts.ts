import { ReadFailure } from '../../model/errors.js';
import { configOf, type Resource } from '../../model/estate.js';
import type { Path } from '../../model/path.js';
import { schemaAt, type Schema } from '../../model/schema.js';
import { field, isKnown, isObject, items, mapFields, UNKNOWN, type Attributes, type Value } from '../../model/value.js';
import { conform } from '../../provider/conform.js';
import { ProviderExit } from '../../provider/process.js';
import { agrees, fillFromLive, unsetValues } from './agreement.js';
import { revertedDefaultTags } from './default-tags.js';

/** For each type and each set of live values that a configuration leaves unset: whether a plan left them alone. */
export type Harmless = Map<string, Promise<boolean>>;

interface Planner {
  plan(config: Attributes): Promise<Attributes | null>;
  harmless: Harmless;
}

/** The provider works `tags_all` out from default tags that it may not have been given; no service holds `timeouts`. */
const NOT_COMPARED = new Set(['id', 'tags_all', 'timeouts']);

/**
 * The top-level attributes that an apply would change, which finds drift that the state has absorbed. Only the provider
 * knows its defaults and which spellings it treats alike, so it is asked wherever the configuration and the live object
 * do not plainly agree.
 */
export async function revertsOf(
  resource: Resource,
  live: Attributes,
  schema: Schema,
  { plan, harmless }: Planner,
): Promise<Attributes> {
  const { root, deposed, tainted, type } = resource;
  const config =
    root.plan || root.configuration.origin !== 'hcl' || deposed || tainted ? undefined : configOf(resource);
  if (!config) return {};
  const ignores = (path: Path) => config.ignores(path);
  const evaluated = conform(config.values, schema);
  const wanted = fillFromLive(evaluated, live, schema, ignores);

  /** Undefined where the provider rejects the configuration as we evaluated it. */
  async function ask(): Promise<Attributes | undefined> {
    const planned = await plan(wanted).catch(unlessRejection);
    if (!planned) return undefined;
    const certain = mapFields(planned, (value, name) => unknownLike(evaluated[name], value, [name], schema));
    const changes = Object.entries(fillFromLive(certain, live, schema, ignores)).filter(
      ([name, value]) => isArgument(name, schema) && !agrees({ [name]: value }, live, schema, 'planned'),
    );
    return Object.fromEntries(changes);
  }

  /** Whether unset arguments hold their defaults is the same question for all resources that look alike. */
  async function askOnce(unset: Value[]): Promise<Attributes | undefined> {
    if (unset.length === 0) return {};
    const key = JSON.stringify([type, unset]);
    const earlier = harmless.get(key);
    if (earlier) return (await earlier) ? {} : ask();
    const asking = ask();
    const isNothing = (changes?: Attributes) => changes !== undefined && Object.keys(changes).length === 0;
    harmless.set(
      key,
      asking.then(isNothing, () => false),
    );
    return asking;
  }

  const reverts = await (agrees(wanted, live, schema) ? askOnce(unsetValues(wanted, live, schema)) : ask());
  return { ...reverts, ...revertedDefaultTags(resource, live) };
}

function unlessRejection(error: unknown): null {
  if (error instanceof ReadFailure && error.reason === 'provider-error' && !(error instanceof ProviderExit))
    return null;
  throw error;
}

function isArgument(name: string, { attributes }: Schema): boolean {
  const attribute = attributes[name];
  return !NOT_COMPARED.has(name) && Boolean(!attribute || attribute.required || attribute.optional);
}

/** The planned value, unknown wherever the configured one is: what stood in for it there may have been hashed again. */
function unknownLike(configured: Value | undefined, planned: Value, path: Path, schema: Schema): Value {
  if (isKnown(configured)) return planned;
  if (configured === UNKNOWN || schemaAt(schema, path)?.isSet) return UNKNOWN;
  if (Array.isArray(planned))
    return planned.map((item, i) => unknownLike(items(configured)[i], item, [...path, i], schema));
  if (!isObject(planned)) return UNKNOWN;
  return mapFields(planned, (item, name) => unknownLike(field(configured, name), item, [...path, name], schema));
}
