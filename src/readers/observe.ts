import { allResources, type Estate, type Resource } from '../model/estate.js';
import { hasNoRemoteObject } from '../model/local-types.js';
import {
  unchecked,
  type Discovery,
  type Observation,
  type Observations,
  type Unchecked,
} from '../model/observation.js';
import type { Runtime } from '../model/runtime.js';
import type { ScanOptions } from '../model/scan-options.js';
import { secretsInEnvironment, secretsOf } from '../secrets/known.js';
import { scrub } from '../secrets/scrub.js';
import { discoverLive, readLive } from './live.js';

export interface Sighting {
  observations: Observations;
  discovery: Discovery | undefined;
}

const NOT_SELECTED: Observation = { status: 'skipped', message: 'Left out by a filter or the ignore file.' };
const LOCAL: Observation = { status: 'skipped', message: 'It has no remote object.' };
const OFFLINE: Observation = { status: 'skipped', message: 'Not read, because of --offline.' };
const UNANSWERED = unchecked('service-error', 'The reader gave no answer for it.');

/** One observation for every resource of the estate. */
export async function observe(estate: Estate, options: ScanOptions, runtime: Runtime): Promise<Sighting> {
  const all = allResources(estate);
  const skipped = (resource: Resource) =>
    options.select?.(resource) === false ? NOT_SELECTED : hasNoRemoteObject(resource) ? LOCAL : undefined;
  const wanted = all.filter((resource) => !skipped(resource));
  const { observations, discovery } = await sight(wanted, all, options, runtime);
  const fromEnvironment = secretsInEnvironment(runtime.env);
  const clean = (failure: Unchecked, resource?: Resource): Unchecked => ({
    ...failure,
    message: scrub(failure.message, [...fromEnvironment, ...(resource ? secretsOf(resource) : [])]),
  });
  const observationOf = (resource: Resource): Observation => {
    const seen = skipped(resource) ?? observations.get(resource) ?? UNANSWERED;
    if (seen.status === 'found' && seen.unseen) return { ...seen, unseen: clean(seen.unseen, resource) };
    return seen.status === 'unchecked' ? clean(seen, resource) : seen;
  };
  return {
    observations: new Map(all.map((resource) => [resource, observationOf(resource)])),
    discovery: discovery && {
      objects: discovery.objects,
      failures: discovery.failures.map(({ scope, failure }) => ({ scope, failure: clean(failure) })),
    },
  };
}

async function sight(wanted: Resource[], all: Resource[], options: ScanOptions, runtime: Runtime): Promise<Sighting> {
  if (options.replay !== undefined) {
    const { replay } = await import('./recording/replay.js');
    return replay(options.replay, all, Boolean(options.discover), runtime);
  }
  if (options.offline) {
    return { observations: new Map(wanted.map((resource) => [resource, fromPlan(resource)])), discovery: undefined };
  }
  const [observations, discovery] = await Promise.all([
    readLive(wanted, options.reader, runtime),
    options.discover ? discoverLive(all, runtime) : undefined,
  ]);
  return { observations, discovery };
}

/** What the plan's own refresh read. Its silence proves nothing, since it may not have refreshed. */
function fromPlan(resource: Resource): Observation {
  const attributes = resource.root.plan?.refreshed.get(resource);
  if (attributes === undefined) return OFFLINE;
  return attributes === null ? { status: 'gone' } : { status: 'found', attributes };
}
