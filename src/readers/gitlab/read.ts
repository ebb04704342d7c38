import { cached } from '../../model/collections.js';
import type { Resource } from '../../model/estate.js';
import { unchecked, type Observation, type Observations } from '../../model/observation.js';
import type { Runtime } from '../../model/runtime.js';
import type { Attributes } from '../../model/value.js';
import { asUnchecked } from '../../services/retry.js';
import { NotFound, type Client } from './client.js';
import { clients } from './connection.js';
import { fetchRunner, runnerAttributes } from './runner.js';

/** One call a runner, as lists lack most of its settings. Roots that hold the same runner share that call. */
export async function readRunners(resources: Resource[], runtime: Runtime): Promise<Observations> {
  const clientOf = clients(runtime);
  const reads = new Map<Client, Map<number, Promise<Attributes>>>();

  async function observe(resource: Resource): Promise<Observation> {
    const id = Number(resource.attributes.id);
    if (!(Number.isSafeInteger(id) && id > 0))
      return unchecked('unconfirmed-location', "The state does not hold the runner's id.");
    try {
      const client = clientOf(resource);
      const byId = cached(reads, client, () => new Map<number, Promise<Attributes>>());
      const { group_id, ...attributes } = await cached(byId, id, () => fetchRunner(client, id).then(runnerAttributes));
      // An import leaves the group out of the state. That is a hazard, not a change in GitLab.
      return {
        status: 'found',
        attributes: { ...attributes, ...(group_id && resource.attributes.group_id && { group_id }) },
      };
    } catch (error) {
      return error instanceof NotFound ? { status: 'gone' } : asUnchecked(error);
    }
  }

  return new Map(await Promise.all(resources.map(async (resource) => [resource, await observe(resource)] as const)));
}
