import { cached } from './collections.js';
import type { Change, Plan, Resource } from './estate.js';
import { equal, field } from './value.js';

const indexes = new WeakMap<Plan, Map<Resource, Change>>();

export function changeOf(resource: Resource): Change | undefined {
  const { plan } = resource.root;
  return plan && cached(indexes, plan, () => new Map(plan.changes.map((each) => [each.resource, each]))).get(resource);
}

/** Whether the plan, if there is one, changes this top-level attribute. */
export function isPlanned(resource: Resource, name: string): boolean {
  const change = changeOf(resource);
  return change !== undefined && !equal(field(change.before, name), field(change.after, name));
}
