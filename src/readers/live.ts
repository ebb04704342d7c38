import { groupBy } from '../model/collections.js';
import type { Resource } from '../model/estate.js';
import { unchecked, type Discovery, type Observation, type Observations } from '../model/observation.js';
import type { Runtime } from '../model/runtime.js';
import type { ScanOptions } from '../model/scan-options.js';
import { asUnchecked } from '../services/retry.js';
import { serviceOf } from './registry.js';
import type { Service } from './service.js';

const NO_NATIVE_READER = unchecked('no-reader', 'There is no native reader for this type. Leave out --reader native.');

/** Reads each resource natively where that is possible and wanted, and through its provider otherwise. */
export async function readLive(
  resources: Resource[],
  reader: ScanOptions['reader'],
  runtime: Runtime,
): Promise<Observations> {
  const bridge = lazyBridge(runtime);
  const nativeService = (resource: Resource) => {
    const service = reader === 'provider' ? undefined : serviceOf(resource);
    return service && Object.hasOwn(service.types, resource.type) ? service : undefined;
  };
  const readWith = async (service: Service | undefined, group: Resource[]): Promise<Observations> => {
    if (!service) return reader === 'native' ? everyOne(group, NO_NATIVE_READER) : bridge.read(group);
    const observations = await service.read(group, runtime);
    const refused = reader === 'native' ? [] : group.filter((resource) => suitsBridge(observations.get(resource)));
    for (const [resource, second] of refused.length > 0 ? await bridge.read(refused) : []) {
      // Where the provider fails too, the native message names the missing permission.
      if (second.status !== 'unchecked') observations.set(resource, second);
    }
    return observations;
  };
  try {
    const results = await Promise.all(
      [...groupBy(resources, nativeService)].map(([service, group]) =>
        readWith(service, group).catch((error: unknown) => everyOne(group, asUnchecked(error))),
      ),
    );
    return new Map(results.flatMap((observations) => [...observations]));
  } finally {
    await bridge.close();
  }
}

export async function discoverLive(resources: Resource[], runtime: Runtime): Promise<Discovery> {
  const found = await Promise.all(
    [...groupBy(resources, serviceOf)].map(([service, own]) => service?.discover?.(own, runtime)),
  );
  return { objects: found.flatMap((one) => one?.objects ?? []), failures: found.flatMap((one) => one?.failures ?? []) };
}

/** A bulk call can need a permission that the provider's own calls do not. */
function suitsBridge(observation: Observation | undefined): boolean {
  return (
    observation?.status === 'unchecked' && (observation.reason === 'forbidden' || observation.reason === 'no-reader')
  );
}

function everyOne(resources: Resource[], observation: Observation): Observations {
  return new Map(resources.map((resource) => [resource, observation]));
}

/** gRPC is loaded only when a resource needs it. */
function lazyBridge(runtime: Runtime) {
  const open = async () => (await import('./bridge.js')).openBridge(runtime);
  let opened: ReturnType<typeof open> | undefined;
  return {
    read: async (resources: Resource[]) => (await (opened ??= open())).read(resources, serviceOf),
    close: async () => (await opened)?.close(),
  };
}
