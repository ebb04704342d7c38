import type { Estate, Resource, Root } from '../model/estate.js';
import type { LiveObject, NativeType, Observations } from '../model/observation.js';
import type { Draft, RuleMeta } from '../model/rule.js';

/** Everything a rule may look at. It spans the whole estate: filters apply to findings afterwards. */
export interface Scan {
  estate: Estate;
  /** Offline, these are what a plan's refresh read; all else is skipped. */
  observations: Observations;
  /** Current objects, not deposed ones, of these types. */
  ofType(...types: string[]): Resource[];
  /** The plan given as `--applied`. */
  applied?: Root;
  discovered: LiveObject[];
  nativeTypes: ReadonlyMap<string, NativeType>;
}

export interface Rule extends RuleMeta {
  check(scan: Scan): Iterable<Draft>;
}
