import { defineNormalizer, texts } from '../normalizer.js';
import { lookup, type Places } from '../places.js';
import { parseTimestamp } from './timestamp-format.js';

const truncatedTo = (step: number) => (desired: string, actual: string) => {
  const [wanted, held] = [parseTimestamp(desired), parseTimestamp(actual)];
  if (!wanted?.offset || !held?.offset) return false;
  return held.fraction === '' && Math.floor(wanted.time / step) * step === held.time;
};

const roundingAt = lookup<{ at: Places; rounds(desired: string, actual: string): boolean }>([
  {
    at: { google_compute_resource_policy: ['snapshot_schedule_policy.schedule.**.start_time'] },
    rounds: (desired, actual) => desired.replace(/:\d\d$/, ':00').padStart(5, '0') === actual,
  },
  { at: { azurerm_automation_schedule: ['{start,expiry}_time'] }, rounds: truncatedTo(60_000) },
  {
    at: { 'azurerm_key_vault_*': ['{expiration,not_before}_date'], 'cloudflare_*_token': ['{expires_on,not_before}'] },
    rounds: truncatedTo(1000),
  },
]);

export const serverRoundsValue = defineNormalizer({
  id: 'server-rounds-value',
  summary: 'A value against what the service rounds it to',
  reason: 'The service rounds the configured value to the one that it holds already.',
  advice: 'Write the rounded value.',
  example: 'daily_schedule {\n  start_time = "04:30" # read back as "04:00"\n}',
  at: (spot) => roundingAt(spot).length > 0,
  same: texts((desired, actual, spot) => roundingAt(spot).some(({ rounds }) => rounds(desired, actual))),
});
