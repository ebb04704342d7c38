import type { Resource } from '../../model/estate.js';
import type { Found } from '../../model/observation.js';
import { isObject, strings, text, type Attributes, type Value } from '../../model/value.js';
import { isMirror } from '../../ownership/mirrors.js';
import { tagResourcesOn } from '../../ownership/tag-resources.js';
import type { Scan } from '../rule.js';

/** Maps that a provider repeats with its defaults added. Each group is compared once, under the name that users write. */
const REPEATED_MAPS = {
  tags: ['tags_all'],
  labels: ['effective_labels', 'terraform_labels'],
  annotations: ['effective_annotations'],
};

/** A setting of the provider's own, or group ids in the argument that reads back names. A hazard names the latter. */
function isNeverHeld({ type, attributes }: Resource, name: string): boolean {
  if (name === 'timeouts') return true;
  return (
    type === 'aws_instance' &&
    name === 'security_groups' &&
    strings(attributes[name]).some((group) => group.startsWith('sg-'))
  );
}

/** The stored and the live attributes that are the resource's own to compare. */
export function comparable(scan: Scan, resource: Resource, found: Found): { stored: Attributes; live: Attributes } {
  const state = found.upgraded ?? resource.attributes;
  const names = Object.keys(found.attributes).filter(
    (name) => Object.hasOwn(state, name) && !isNeverHeld(resource, name) && !isMirror(scan.estate, resource, name),
  );
  const othersTags = new Set(tagResourcesOn(scan.estate, resource).map((tag) => text(tag.attributes.key)));
  const side = (attributes: Attributes): Attributes => {
    const own = new Map<string, Value>(names.map((name) => [name, attributes[name] ?? null]));
    for (const [name, copies] of Object.entries(REPEATED_MAPS)) {
      const maps = [...copies, name].map((each) => own.get(each));
      if (!own.has(name) || !maps.every((map) => map == null || isObject(map))) continue;
      const entries = maps.flatMap((map) => Object.entries(map ?? {}));
      own.set(name, Object.fromEntries(entries.filter(([key]) => !othersTags.has(key))));
      for (const copy of copies) own.delete(copy);
    }
    return Object.fromEntries(own);
  };
  return { stored: side(state), live: side(found.attributes) };
}
