import { equal, type Value } from '../../model/value.js';

type Default = Value | ((live: Value, version: string) => boolean);

const anyValue = () => true;
const inV3: Default = (live, version) => version === 'v3' && equal(live, { '*': ['*'] });

/** What the server fills in for an unset field, from `CheckAndSetDefaults` in Teleport's api/types. */
const DEFAULTS: Record<string, Record<string, Default>> = {
  teleport_role: {
    'spec.options.cert_format': 'standard',
    'spec.options.max_session_ttl': '30h0m0s',
    'spec.options.enhanced_recording': ['command', 'network'],
    'spec.options.record_session.default': 'best_effort',
    'spec.options.port_forwarding': true,
    'spec.allow.node_labels': inV3,
    'spec.allow.app_labels': inV3,
    'spec.allow.kubernetes_labels': inV3,
    'spec.allow.db_labels': inV3,
    'spec.allow.kubernetes_resources': (live) =>
      Array.isArray(live) &&
      live.length === 1 &&
      Object.values(live[0] ?? {})
        .flat()
        .every((part) => part === '*' || part === 'pod'),
    'spec.allow.kubernetes_resources.*.verbs': ['*'],
    'spec.deny.kubernetes_resources.*.verbs': ['*'],
  },
  teleport_provision_token: {
    'metadata.expires': anyValue,
    'spec.join_method': (live) => live === 'token' || live === 'ec2',
    'spec.aws_iid_ttl': '5m0s',
    'spec.gitlab.domain': 'gitlab.com',
    'spec.kubernetes.type': 'in_cluster',
  },
  teleport_auth_preference: {
    'spec.type': 'local',
    'spec.second_factor': 'otp',
    'spec.locking_mode': 'best_effort',
    'spec.default_session_ttl': '12h0m0s',
    // A new cluster picks the suite that fits its key store.
    'spec.signature_algorithm_suite': anyValue,
  },
  teleport_session_recording_config: { 'spec.mode': 'node' },
};

/** `at` is a dotted path, with `*` for a list's items. */
export function isServerDefault(type: string, version: string, at: string, live: Value): boolean {
  const known = DEFAULTS[type]?.[at];
  return typeof known === 'function' ? known(live, version) : equal(known, live);
}
