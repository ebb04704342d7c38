import { valueAt } from '../../model/path.js';
import { equal, isEmpty } from '../../model/value.js';
import { defineNormalizer } from '../normalizer.js';
import { lookup } from '../places.js';
import type { Side, Spot } from '../spot.js';
import { IGNORED_FIELDS } from '../tables/siblings.js';

const conditions = lookup(IGNORED_FIELDS);

/** Whether case matters in a sibling is decided where the sibling is compared. */
const lower = (value: Side) => (typeof value === 'string' ? value.toLowerCase() : value);

/** A setting in a nested block that is off before and after, and of which the service holds nothing at all. */
function isSwitchedOff({ parent, desired, holder, mode }: Spot): boolean {
  if (mode !== 'plan' || holder || !parent?.parent || !parent.isBlock || typeof desired === 'boolean') return false;
  const isOff = (name: string) => parent.get(name) === false && parent.get(name, 'actual') === false;
  const holdsNothing = () => Object.values(parent.actual ?? {}).every((value) => !value || isEmpty(value));
  return ['enabled', 'enable', `${parent.name.split('_')[0]}_enabled`].some(isOff) && holdsNothing();
}

/** A live value that the state does not have was stored after all, and counts once its sibling lets it. */
function wasEdited({ mode, actual, path, options }: Spot): boolean {
  return (
    mode === 'drift' &&
    Boolean(actual) &&
    !isEmpty(actual) &&
    !equal(actual, valueAt(options.resource.attributes, path))
  );
}

export const apiIgnoresField = defineNormalizer({
  id: 'api-ignores-field',
  summary: 'A field that another setting makes the service ignore',
  reason: 'With the settings beside it as they are, the service ignores this field and keeps its own value.',
  advice: 'Write the value that the service reports, or leave the field out.',
  example:
    'parameter {\n  name         = "innodb_io_capacity"\n  value        = "2000"\n  apply_method = "immediate" # read back as "pending-reboot" until the value changes\n}',
  at: (spot) => conditions(spot).length > 0,
  alsoAt: isSwitchedOff,
  same: (_desired, _actual, spot) =>
    isSwitchedOff(spot) ||
    conditions(spot).some(({ sibling, when, moves }) => {
      if (!moves && wasEdited(spot)) return false;
      const owner = spot.block.get(sibling) === undefined ? spot.top : spot.block;
      const [wanted, held] = [owner.get(sibling), owner.get(sibling, 'actual')] as const;
      return when
        ? when.includes(wanted ?? null) && when.includes(held ?? null)
        : !isEmpty(wanted) && equal(lower(wanted), lower(held));
    }),
});
