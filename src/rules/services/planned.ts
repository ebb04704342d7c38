import { configOf, type Resource } from '../../model/estate.js';
import { valueAt, type Path } from '../../model/path.js';
import { changeOf } from '../../model/planned.js';
import { equal, UNKNOWN, type Value } from '../../model/value.js';
import type { Scan } from '../rule.js';

/** The resources that the next apply leaves standing: with those a plan creates, without those it destroys. */
export function lasting(scan: Scan, ...types: string[]): Resource[] {
  const created = scan.estate.roots
    .flatMap(({ plan }) => plan?.changes ?? [])
    .filter(({ before, resource }) => before === null && types.includes(resource.type))
    .map(({ resource }) => resource);
  return [...new Set([...scan.ofType(...types), ...created])].filter((resource) => changeOf(resource)?.after !== null);
}

/** Whether the plan shows a diff at this place, which is then the plan rules' to explain. */
export function plansChange(resource: Resource, path: Path): boolean {
  const { before, after } = changeOf(resource) ?? {};
  return Boolean(before && after) && !equal(valueAt(before, path) ?? null, valueAt(after, path) ?? null);
}

/** The value that the configuration gives, null where it gives none, and undefined where that cannot be told. */
export function configuredAt(resource: Resource, path: Path): Value | undefined {
  const values = configOf(resource)?.values;
  if (!values || path.some((_, i) => valueAt(values, path.slice(0, i + 1)) === UNKNOWN)) return undefined;
  return valueAt(values, path) ?? null;
}

/** What the next apply would write: by the configuration, else by the plan, else by the state. */
export function intendedAt(resource: Resource, path: Path): Value {
  const configured = configuredAt(resource, path);
  return configured === undefined
    ? (valueAt(changeOf(resource)?.after ?? resource.attributes, path) ?? null)
    : configured;
}
