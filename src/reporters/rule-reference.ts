import { compareText, groupBy } from '../model/collections.js';
import { KINDS } from '../model/finding.js';
import type { RuleMeta } from '../model/rule.js';

export function sortRules(rules: readonly RuleMeta[]): RuleMeta[] {
  return rules.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || compareText(a.id, b.id));
}

export function ruleMarkdown({ docs }: RuleMeta): string {
  return [
    docs.summary,
    `\`\`\`hcl\n${docs.example.trim()}\n\`\`\``,
    `**Why.** ${docs.why}`,
    `**How to fix.** ${docs.fix}`,
  ].join('\n\n');
}

/** The manual's page of all rules. */
export function rulesPage(rules: readonly RuleMeta[]): string {
  const sorted = sortRules(rules);
  const rows = sorted.map(
    ({ id, kind, severity, docs }) =>
      `| [${id}](#${id}) | ${kind} | ${severity} | ${docs.summary.replaceAll('|', '\\|')} |`,
  );
  const sections = [...groupBy(sorted, ({ kind }) => kind)].flatMap(([kind, own]) => [
    `## Kind: ${kind}`,
    ...own.map((rule) => `### ${rule.id}\n\n${ruleMarkdown(rule)}`),
  ]);
  const parts = [
    '# Rules',
    "<!-- Generated from the rules' metadata by `npm run docs`. -->",
    '`terraform-drift rules ID` prints the same. The kind and severity are the usual ones: a rule may grade a finding by its risk, and [`.terraform-drift.yml`](configuration.md#rules) can set another severity.',
    ['| Rule | Kind | Severity | Finds |', '|---|---|---|---|', ...rows].join('\n'),
    ...sections,
  ];
  return `${parts.join('\n\n')}\n`;
}
