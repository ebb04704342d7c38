import type { Root } from '../model/estate.js';
import type { Replacement } from '../model/finding.js';
import type { Edit } from '../model/rule.js';

/** No edit is written yet. */
export function resolveEdits(_root: Root, _edits: Edit[]): Replacement[] | undefined {
  return undefined;
}
