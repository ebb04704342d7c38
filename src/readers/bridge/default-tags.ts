import { configOf, settingsOf, type Resource } from '../../model/estate.js';
import {
  blocks,
  equal,
  field,
  isEmpty,
  isObject,
  items,
  mapFields,
  strings,
  UNKNOWN,
  type Attributes,
  type Value,
} from '../../model/value.js';

// The AWS provider takes its default tags out of the `tags` that it reads. A process may lack some of them: they are
// unknown, no configuration is at hand, or it serves roots with different ones. These functions make up for that.

function defaultTags(settings: Attributes): Attributes {
  const tags = blocks(settings.default_tags)[0]?.tags;
  return isObject(tags) ? tags : {};
}

/** A `default_tags` block with the tags that both configurations have. */
export function commonDefaultTags(a: Attributes, b: Attributes): Value {
  const common = Object.entries(defaultTags(a)).filter(([key, value]) => equal(value, field(defaultTags(b), key)));
  return common.length > 0 ? [{ tags: Object.fromEntries(common) }] : null;
}

/** The live object, without the default tags in its `tags`. */
export function withoutDefaultTags(resource: Resource, stored: Attributes, live: Attributes): Attributes {
  if (resource.provider.type !== 'aws' || !isObject(stored.tags_all)) return live;
  const defaults = new Set(Object.keys(stored.tags_all).filter((key) => field(stored.tags, key) === undefined));
  if (defaults.size === 0) return live;

  function strip(value: Value, before: Value | undefined, name: string): Value {
    if (Array.isArray(value)) return value.map((item, i) => strip(item, items(before)[i], ''));
    if (!isObject(value)) return value;
    if (name !== 'tags' && name !== 'volume_tags') {
      return mapFields(value, (item, key) => strip(item, field(before, key), key));
    }
    const own = Object.entries(value).filter(([key]) => !defaults.has(key) || field(before, key) !== undefined);
    return Object.fromEntries(own);
  }
  return strip(live, stored, '') as Attributes;
}

/** `tags_all` as an apply would write it, where a default tag is missing from the live object or has another value. */
export function revertedDefaultTags(resource: Resource, live: Attributes): Attributes {
  const config = configOf(resource);
  const own = config?.values.tags;
  const isTagged = resource.provider.type === 'aws' && 'tags_all' in live && isEmpty(live.override_provider);
  if (!config || !isTagged || own === UNKNOWN) return {};
  const { values } = settingsOf(resource);
  const ignored = blocks(values.ignore_tags)[0];
  const isIgnored = (key: string) =>
    strings(ignored?.keys).includes(key) ||
    strings(ignored?.key_prefixes).some((prefix) => key.startsWith(prefix)) ||
    config.ignores(['tags', key]) ||
    config.ignores(['tags_all', key]);
  const lost = Object.entries(defaultTags(values))
    .filter(([key, value]) => value !== null && value !== UNKNOWN && field(own, key) == null && !isIgnored(key))
    .map(([key, value]) => [key, String(value)] as const)
    .filter(([key, value]) => field(live.tags_all, key) !== value);
  if (lost.length === 0) return {};
  return { tags_all: { ...(isObject(live.tags_all) && live.tags_all), ...Object.fromEntries(lost) } };
}
