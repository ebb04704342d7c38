import { isZero } from '../model/value.js';
import type { Upgrade } from './upgrade.js';
import type { Dependency } from './usage/model.js';
import { allows } from './versions/constraint.js';
import type { Move } from './versions/move.js';

const MAX_LISTED = 10;

/** Notes on what the inputs did not let the audit see, and on what the user has yet to do. */
export function* blindSpots(
  { root, declarations, changes }: Upgrade,
  move: Move,
  { requirements }: Dependency,
): Iterable<string> {
  for (const { module, constraint, location } of requirements) {
    if (module === '' && !move.candidates.some((version) => allows(constraint, version))) {
      yield `${location.file}:${location.line}: raise the constraint on ${move.name} to allow ${move.label}, then run terraform init -upgrade.`;
    }
  }
  const fromState = declarations.filter(({ origin }) => origin === 'state');
  if (fromState.length === 0) return;
  yield `${root.input}: with no configuration, values were not validated, some defaults could not be compared, and references and provider arguments were not checked.`;
  const doubtful = fromState.flatMap((declaration) => {
    const held = declaration.instances.flatMap(({ values }) =>
      Object.keys(values).filter((name) => !isZero(values[name])),
    );
    return [...new Set(held)]
      .filter((name) => declaration.body.every((item) => item.name !== name))
      .filter((name) => !changes.find(declaration, [], 'removed') && changes.find(declaration, [name], 'removed'))
      .map((name) => `${declaration.address}.${name}`);
  });
  if (doubtful.length === 0) return;
  const more = doubtful.length > MAX_LISTED ? ` and ${doubtful.length - MAX_LISTED} more` : '';
  yield `${root.input}: the state does not tell whether the configuration uses these, which ${move.label} removes: ${doubtful.slice(0, MAX_LISTED).join(', ')}${more}.`;
}
