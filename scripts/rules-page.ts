import { writeFileSync } from 'node:fs';
import { loadAllRules } from '../src/all-rules.js';
import { rulesPage } from '../src/reporters/rule-reference.js';

writeFileSync('docs/rules.md', rulesPage(await loadAllRules()));
