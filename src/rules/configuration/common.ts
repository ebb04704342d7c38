import { configOf, type Resource } from '../../model/estate.js';
import { valueAt, type Path } from '../../model/path.js';
import { changeOf } from '../../model/planned.js';
import { equal, type Attributes } from '../../model/value.js';
import type { Scan } from '../rule.js';

/** The resources that the next apply leaves standing: with those that a plan creates, without those that it destroys. */
export function standing({ estate }: Scan, accepts: (type: string) => boolean = () => true): Resource[] {
  return estate.roots
    .flatMap(({ resources, plan }) => [
      ...resources,
      ...(plan?.changes ?? []).flatMap(({ before, resource }) => (before ? [] : [resource])),
    ])
    .filter((resource) => accepts(resource.type) && !resource.deposed && changeOf(resource)?.after !== null);
}

/** What the object holds now, or will once it is created. */
export function held(resource: Resource): Attributes {
  return changeOf(resource)?.before ?? resource.attributes;
}

/** Whether the plan, if there is one, changes this place in an object that exists. */
export function showsDiff(resource: Resource, path: Path): boolean {
  const { before, after } = changeOf(resource) ?? {};
  return Boolean(before && after) && !equal(valueAt(before, path) ?? null, valueAt(after, path) ?? null);
}

/** Only HCL tells what `ignore_changes` holds. */
export function isWatched(resource: Resource, path: Path): boolean {
  const config = configOf(resource);
  return config?.locate() !== undefined && !config.ignores(path);
}
