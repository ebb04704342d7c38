import { Command, CommanderError } from 'commander';
import { addAuditCommand } from './commands/audit.js';
import { addExplainCommand } from './commands/explain.js';
import { addRulesCommand } from './commands/rules.js';
import { addScanCommand } from './commands/scan.js';
import { runToExit } from './lifecycle.js';
import { log } from './streams.js';
import { VERSION } from './version.js';

const program = new Command('terraform-drift')
  .description('Tell real drift from perpetual diffs, and see what a provider upgrade will break.')
  .version(VERSION)
  .configureOutput({ outputError: (message) => log(message.trim().replaceAll('\n', ' ')) })
  .exitOverride();

addScanCommand(program);
addAuditCommand(program);
addExplainCommand(program);
addRulesCommand(program);

await runToExit(async () => {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode;
  }
});
