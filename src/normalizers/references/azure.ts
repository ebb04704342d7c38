import type { Spot } from '../spot.js';
import { agrees, own } from './scope.js';

const SCOPE = /^\/subscriptions\/([^/]+)(?:\/resourcegroups\/([^/]+))?/;

export function abbreviatesAzureId(short: string, full: string, spot: Spot): boolean {
  const [part, id] = [short.toLowerCase(), full.toLowerCase()];
  // A role has one id, which is returned under whichever subscription was asked.
  const role = /\/providers\/microsoft\.authorization\/roledefinitions\/([\da-f-]+)$/.exec(id);
  if (role) return part === role[0] || part === role[1];
  const [scope, subscription, group] = SCOPE.exec(id) ?? [];
  if (!scope || part !== id.split('/').at(-1)) return false;
  const itself = SCOPE.exec(own(spot, 'id').join().toLowerCase());
  return id === scope || (agrees(subscription, [itself?.[1]]) && agrees(group, [itself?.[2]]));
}
