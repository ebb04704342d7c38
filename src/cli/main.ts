import { program } from 'commander';

program.name('terraform-drift').parse();
