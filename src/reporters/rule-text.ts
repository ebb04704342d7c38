import { groupBy } from '../model/collections.js';
import type { RuleMeta } from '../model/rule.js';
import { sortRules } from './rule-reference.js';
import { paletteOf, paragraphs, wrap, type Terminal } from './terminal.js';
import { lines } from './text.js';

/** Narrower than this, a summary goes below its rule. */
const SUMMARY_WIDTH = 40;

export function ruleList(rules: readonly RuleMeta[], terminal: Terminal): string {
  const { width } = terminal;
  const paint = paletteOf(terminal);
  const idWidth = Math.max(...rules.map(({ id }) => id.length));
  const entry = ({ id, severity, docs }: RuleMeta) => {
    const lead = `  ${id.padEnd(idWidth)}  ${severity.padEnd(7)}  `;
    if (width - lead.length >= SUMMARY_WIDTH) return wrap(docs.summary, width, lead);
    return [`  ${id}  ${paint.dim(severity)}`, ...wrap(docs.summary, width, '    ')];
  };
  return paragraphs([
    ...[...groupBy(sortRules(rules), ({ kind }) => kind)].map(([kind, own]) => [
      paint.bold(kind),
      ...own.flatMap(entry),
    ]),
    wrap('`terraform-drift rules ID` gives an example, the reason and the fix.', width),
  ]);
}

export function ruleText({ id, kind, severity, docs }: RuleMeta, terminal: Terminal): string {
  const { width } = terminal;
  const paint = paletteOf(terminal);
  return paragraphs([
    [`${paint.bold(id)}  ${paint.dim(`${kind}, ${severity}`)}`, ...wrap(docs.summary, width, '  ')],
    [paint.bold('Example'), ...lines(docs.example).map((line) => line && `  ${line}`)],
    [paint.bold('Why'), ...wrap(docs.why, width, '  ')],
    [paint.bold('How to fix'), ...wrap(docs.fix, width, '  ')],
  ]);
}
