import pLimit from 'p-limit';
import { cached, groupBy } from '../model/collections.js';
import type { Resource } from '../model/estate.js';
import type { Observations } from '../model/observation.js';
import type { Runtime } from '../model/runtime.js';
import { Provider } from '../provider/client.js';
import { asUnchecked } from '../services/retry.js';
import { groupByConfiguration, type Group } from './bridge/groups.js';
import { confirmDeletions } from './bridge/location.js';
import { readGroup } from './bridge/session.js';
import type { Service } from './service.js';

/** The AWS provider takes some 300 MiB a process. */
const PROCESSES = 4;

type ServiceOf = (resource: Resource) => Service | undefined;

export interface Bridge {
  /** Observes every resource, and never rejects. */
  read(resources: Resource[], serviceOf: ServiceOf): Promise<Observations>;
  close(): Promise<void>;
}

/** Reads resources of any type through the provider binaries that `terraform init` installed. */
export function openBridge(runtime: Runtime): Bridge {
  const slots = pLimit(PROCESSES);
  const running = new Set<Provider>();
  const firstSchemas = new Map<string, Promise<unknown>>();

  async function serve(group: Group, placed: Promise<unknown>, observations: Observations): Promise<void> {
    let provider: Provider | undefined;
    const stop = async () => {
      await provider?.close();
      if (provider) running.delete(provider);
    };
    const restart = async () => {
      await stop();
      const next = (provider = new Provider(group.binary, runtime, { cwd: group.cwd }));
      running.add(next);
      next.start();
      // One process fills the schema cache for the others.
      await cached(firstSchemas, group.fingerprint, () => next.schemas().catch(() => {}));
      return next;
    };
    try {
      const starting = restart();
      await placed;
      const resources = group.resources.filter((resource) => !observations.has(resource));
      if (resources.length === 0) return;
      await readGroup({ ...group, resources }, { first: await starting, restart }, observations, runtime);
    } finally {
      await stop();
    }
  }

  return {
    async read(resources, serviceOf) {
      const observations: Observations = new Map();
      const groups = groupByConfiguration(resources, serviceOf, observations, runtime);
      const readable = groups.flatMap((group) => group.resources);
      // The providers start while their accounts are being confirmed.
      const placements = new Map(
        [...groupBy(readable, serviceOf)].map(([service, own]) => [
          service,
          place(service, own, observations, runtime),
        ]),
      );
      await slots.map(groups, (group) => serve(group, placements.get(serviceOf(group.resources[0]!))!, observations));
      confirmDeletions(observations, serviceOf);
      return observations;
    },
    async close() {
      await Promise.all([...running].map((provider) => provider.close()));
    },
  };
}

/** Marks the resources that the provider would look for in the wrong place. */
async function place(service: Service | undefined, own: Resource[], observations: Observations, runtime: Runtime) {
  try {
    for (const [resource, why] of (await service?.misplaced?.(own, runtime)) ?? []) observations.set(resource, why);
  } catch (error) {
    for (const resource of own) observations.set(resource, asUnchecked(error));
  }
}
