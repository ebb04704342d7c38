import type { Value } from '../../model/value.js';

/** The provider stores an enum's number, where tctl prints its name. */
const ENUMS: Record<string, Value[]> = {
  require_session_mfa: [
    false,
    true,
    'hardware_key',
    'hardware_key_touch',
    'hardware_key_pin',
    'hardware_key_touch_and_pin',
  ],
  create_host_user_mode: ['', 'off', 'drop', 'keep', 'insecure-drop'],
  create_db_user_mode: ['', 'off', 'keep', 'best_effort_drop'],
  'cert_extensions.*.mode': ['extension'],
  'cert_extensions.*.type': ['ssh'],
  'second_factors.*': ['', 'otp', 'webauthn', 'sso'],
  signature_algorithm_suite: ['', 'legacy', 'balanced-v1', 'fips-v1', 'hsm-v1'],
};

const DURATION_FIELD = /(_ttl|_timeout|_duration|_interval|_period)$/;
const UNIT_SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 1e-3, us: 1e-6, µs: 1e-6, ns: 1e-9 };
const NEVER = '0001-01-01T00:00:00Z';

/**
 * A scalar from tctl as the provider stores it. The provider parses durations and times, and keeps the stored spelling
 * for as long as the value is the same.
 */
export function storedScalar(live: Value, stored: Value | undefined, at: string): Value {
  const field = at.replace(/^spec\.(options\.)?/, '');
  const number = Object.hasOwn(ENUMS, field) ? (ENUMS[field]?.indexOf(live) ?? -1) : -1;
  if (number >= 0) return number;
  if (typeof live !== 'string') return live;
  const kept = typeof stored === 'string' ? stored : '';
  if (DURATION_FIELD.test(at) && !at.includes('labels.')) return seconds(live) === seconds(kept) ? kept : live;
  if (at === 'metadata.expires') return live === NEVER ? '' : Date.parse(live) === Date.parse(kept) ? kept : live;
  // The server capitalizes a token's system roles.
  return at === 'spec.roles.*' && live.toLowerCase() === kept.toLowerCase() ? kept : live;
}

function seconds(duration: string): number {
  const parts = [...duration.matchAll(/([\d.]+)(h|ms|m|s|us|µs|ns)/g)];
  return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0), 0);
}
