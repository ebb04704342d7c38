import { equal, field, isEmpty, isKnown, isObject, items, text, type Value } from '../../model/value.js';
import { defineNormalizer } from '../normalizer.js';
import { isVerbatim, lookup, places, type Places } from '../places.js';
import type { Side, Spot } from '../spot.js';
import { DEFAULT_BLOCKS, DEFAULTS, DEFAULT_ITEMS, ZERO_IS_LEFT_OUT } from '../tables/defaults.js';

const defaultsAt = lookup<{ at: Places; value: Value }>(
  Object.entries(DEFAULTS).flatMap(([type, values]) =>
    Object.entries(values).map(([trail, value]) => ({ at: { [type]: [trail] }, value })),
  ),
);
const storesZero = places(ZERO_IS_LEFT_OUT);
const defaultItemsAt = lookup(DEFAULT_ITEMS);
/** A certificate's own name is always among its alternative names. */
const isAlternativeNames = places({ aws_acm_certificate: ['subject_alternative_names'] });
const isDefaultBlock = places(DEFAULT_BLOCKS);

/** Defaults that repeat another value. */
const derivedAt = lookup<{ at: Places; from(spot: Spot): Side }>([
  {
    at: { aws_ecs_task_definition: ['container_definitions>portMappings.hostPort'] },
    // In bridge mode an unset host port is a random one.
    from: ({ top, block }: Spot) =>
      ['awsvpc', 'host'].includes(text(top.get('network_mode'))) ? block.get('containerPort') : 0,
  },
  {
    at: { aws_ecs_task_definition: ['container_definitions>user'] },
    from: ({ block }: Spot) => (block.has('firelensConfiguration') ? '0' : undefined),
  },
  {
    at: { google_cloud_scheduler_job: ['http_target.oidc_token.audience'] },
    from: ({ block }: Spot) => block.block.get('uri', 'actual'),
  },
  {
    at: { 'aws_{,a}lb_listener{,_rule}': ['*action.forward'] },
    from: ({ block }: Spot) =>
      block.has('target_group_arn') ? [{ target_group: [{ arn: block.get('target_group_arn') ?? null }] }] : undefined,
  },
  {
    at: { 'kubernetes_service{,_v1}': ['spec.port.target_port'] },
    from: ({ block }: Spot) => String(block.get('port')),
  },
  {
    at: { kubernetes_manifest: ['{manifest,object}.spec.ports.targetPort'] },
    from: ({ block }: Spot) => field(block.desired, 'port'),
  },
]);

const hasDefaultItems = (spot: Spot) => isAlternativeNames(spot) || defaultItemsAt(spot).length > 0;

function isDefaultItem(item: Value, spot: Spot): boolean {
  if (isAlternativeNames(spot)) return item === spot.top.get('domain_name');
  return defaultItemsAt(spot).some(({ fields }) =>
    Object.entries(fields).every(([name, value]) => field(item, name) === value),
  );
}

function defaultsOf(spot: Spot): Side[] {
  return [...defaultsAt(spot).map<Side>(({ value }) => value), ...derivedAt(spot).map<Side>(({ from }) => from(spot))];
}

/** In Google's APIs the zero of an enum is spelled `…_UNSPECIFIED`. */
const isUnspecified = ({ type, desired, actual }: Spot) =>
  type.startsWith('google_') && text(desired || actual).endsWith('_UNSPECIFIED');

export const serverInjectedDefaults = defineNormalizer({
  id: 'server-injected-defaults',
  summary: 'An unset value against the default that the service fills in',
  reason: 'One side leaves out what the other spells out as the default of the service.',
  advice: 'Write the defaults as the service returns them, or upgrade the provider.',
  example:
    'container_definitions = jsonencode([{\n  name         = "web"\n  portMappings = [{ containerPort = 8080 }] # read back with hostPort and protocol\n}])',
  at: (spot) =>
    isDefaultBlock(spot) ||
    hasDefaultItems(spot) ||
    defaultsAt(spot).length + derivedAt(spot).length > 0 ||
    (isUnspecified(spot) && !isVerbatim(spot)),
  same(desired, actual, spot, equivalent) {
    if (hasDefaultItems(spot) && isKnown(desired) && items(desired).length !== items(actual).length) {
      const active = (list: Side) => items(list).filter((item) => !isDefaultItem(item, spot));
      return active(desired).length === active(actual).length && equivalent(active(desired), active(actual));
    }
    // An SDK provider stores a number that the service left out as zero.
    const isLeftOut = isEmpty(actual) || (actual === 0 && storesZero(spot));
    if (!isEmpty(desired) && !isLeftOut) return false;
    const set: Side = isEmpty(desired) && actual !== undefined ? actual : desired;
    if (isUnspecified(spot)) return true;
    if (isDefaultBlock(spot) && items(set).length === 1 && isObject(items(set)[0])) {
      return set === actual ? equivalent([{}], actual) : equivalent(desired, [{}]);
    }
    return defaultsOf(spot).some(
      (value) => equal(value, set) || (!isEmpty(value) && !isEmpty(set) && equivalent(value, set)),
    );
  },
});
