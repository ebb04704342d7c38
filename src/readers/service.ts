import type { Resource } from '../model/estate.js';
import type { Discovery, NativeType, Observations, Unchecked } from '../model/observation.js';
import type { Runtime } from '../model/runtime.js';
import type { Attributes } from '../model/value.js';

/** What we know about one provider's cloud. Its SDK is imported only when a method needs it. */
export interface Service {
  /** Provider types: `google`, `google-beta`. */
  providers: readonly string[];
  types: Readonly<Record<string, NativeType>>;
  /**
   * Observes every resource, of any number of roots and provider blocks, and never rejects. Those left `forbidden` or
   * `no-reader` are offered to the bridge.
   */
  read(resources: Resource[], runtime: Runtime): Promise<Observations>;
  /** Lists the native types in the scopes that these resources, of any type, use. */
  discover?(resources: Resource[], runtime: Runtime): Promise<Discovery>;
  /** For the bridge: provider arguments that the state implies where no configuration is at hand, such as a region. */
  impliedSettings?(resource: Resource, runtime: Runtime): Attributes;
  /** For the bridge: the resources that the provider would look for in the wrong account, region or host. */
  misplaced?(resources: Resource[], runtime: Runtime): Promise<Map<Resource, Unchecked>>;
}
