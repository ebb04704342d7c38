import type { Resource } from './estate.js';

/** Providers whose resources live only in the state, or on the machine that applied them. */
const LOCAL_PROVIDERS = new Set([
  'terraform',
  'random',
  'null',
  'time',
  'tls',
  'local',
  'archive',
  'template',
  'cloudinit',
]);

export function hasNoRemoteObject({ provider, type }: Resource): boolean {
  return LOCAL_PROVIDERS.has(provider.type) && type.startsWith(`${provider.type}_`);
}
