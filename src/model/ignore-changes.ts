import { block, isIdentifier, quote } from './hcl-text.js';
import type { Path } from './path.js';

/** In these providers a nested object is a list of blocks, so a name directly under a name is a map's key. */
const NESTS_IN_BLOCKS = /^(?:aws|google|azurerm)_/;
const MAP_NAME = /(?:^|_)(?:tags|labels|annotations|headers|parameters|variables)(?:_all)?$/;

/** Whether the step at `at` is known to be a map's key, and not an object's attribute. */
export function isMapKey(type: string, path: Path, at: number): boolean {
  const parent = path[at - 1];
  if (typeof parent !== 'string' || typeof path[at] !== 'string') return false;
  return MAP_NAME.test(parent) || (NESTS_IN_BLOCKS.test(type) && parent !== 'timeouts');
}

/** A path as `ignore_changes` needs it. Terraform accepts `tags.Name`, but honours only `tags["Name"]`. */
export function ignoreEntry(type: string, path: Path): string {
  const steps = path.map((step, i) => {
    if (typeof step === 'number') return `[${step}]`;
    return isMapKey(type, path, i) || !isIdentifier(step) ? `[${quote(step)}]` : `${i === 0 ? '' : '.'}${step}`;
  });
  return steps.join('');
}

export function ignoreBlock(type: string, path: Path): string {
  return block('lifecycle', [`ignore_changes = [${ignoreEntry(type, path)}]`]);
}
