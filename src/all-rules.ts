import type { RuleMeta } from './model/rule.js';

/** The rules of both commands. Loaded on demand: an audit otherwise has no need of the scan's, nor a scan of the audit's. */
export async function loadAllRules(): Promise<RuleMeta[]> {
  const [{ rules }, { upgradeRules }] = await Promise.all([import('./rules/index.js'), import('./upgrade/rules.js')]);
  return [...rules, ...upgradeRules];
}
