import { Option, type Command } from 'commander';
import { InputError } from '../../model/errors.js';
import type { Flags } from '../options.js';
import { print } from '../streams.js';
import { stdoutTerminal } from '../terminal.js';

export function addRulesCommand(program: Command): void {
  program
    .command('rules')
    .summary('list the rules, or describe one')
    .description('List the rules, or describe one: an example, why it matters, and how to fix it.')
    .argument('[ID]', 'a rule, as a finding names it')
    .addOption(new Option('--format <FORMAT>', 'default table').choices(['table', 'json']))
    .option('--no-color', 'print no colors, as NO_COLOR does')
    .action(showRules);
}

async function showRules(id: string | undefined, flags: Flags): Promise<void> {
  const [{ loadAllRules }, { nearest }, { ruleList, ruleText }, { jsonText }] = await Promise.all([
    import('../../all-rules.js'),
    import('../../model/nearest.js'),
    import('../../reporters/rule-text.js'),
    import('../../reporters/text.js'),
  ]);
  const rules = await loadAllRules();
  const rule = rules.find((candidate) => candidate.id === id);
  if (id !== undefined && !rule) {
    const names = nearest(
      id,
      rules.map((candidate) => candidate.id),
    );
    throw new InputError(`there is no rule ${id}. Did you mean ${names.join(' or ')}?`);
  }
  process.exitCode = 0;
  if (flags.format === 'json') print(jsonText(rule ?? rules));
  else print(rule ? ruleText(rule, stdoutTerminal(flags)) : ruleList(rules, stdoutTerminal(flags)));
}
