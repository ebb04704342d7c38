import type { Command } from 'commander';
import { addFindingOptions, addInputOptions, addRunOptions, collect, type Flags } from '../options.js';

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .summary('list what a provider upgrade will break')
    .description('List what a provider upgrade will break or silently change. Needs no credentials.')
    .argument('[DIR...]', 'a root module, or any INPUT of scan; default .')
    .optionsGroup('Versions:')
    .requiredOption('--to <PROVIDER@VERSION>', 'aws@6.46.0, aws@6 or aws@latest; repeatable', collect)
    .option('--from <PROVIDER@VERSION>', "the current version; default: the lock file's", collect)
    .option('--offline', 'download nothing: use the providers on disk');
  addInputOptions(command);
  addFindingOptions(command);
  addRunOptions(command);
  command.action(async (inputs: string[], flags: Flags & { to: string[]; from?: string[] }) => {
    const [{ runReport }, { audit }] = await Promise.all([import('../run-report.js'), import('../../audit.js')]);
    await runReport({ ...flags, inputs }, audit);
  });
}
