import { Option, type Command } from 'commander';
import { addInputOptions, addReadOptions, addRunOptions, failOnOption, type Flags } from '../options.js';

export function addExplainCommand(program: Command): void {
  const command = program
    .command('explain')
    .summary('show one resource: state, plan and live, side by side')
    .description('Read one resource, and show its state, plan and live values, and what became of each difference.')
    .argument('<ADDRESS>', 'a resource or one instance, in single quotes if it has brackets')
    .argument('[INPUT...]', 'as for scan; default .');
  addInputOptions(command);
  addReadOptions(command);
  command
    .optionsGroup('Report:')
    .addOption(new Option('--format <FORMAT>', 'default table').choices(['table', 'json']))
    .addOption(failOnOption());
  addRunOptions(command);
  command.action(async (address: string, inputs: string[], flags: Flags) => {
    const { runExplain } = await import('../run-explain.js');
    await runExplain(address, { ...flags, inputs });
  });
}
