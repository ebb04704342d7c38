// Lets `npm test`, `npm run demo` and `npm pack` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// Under `npm install --global GIT_URL`, npm hands its own settings down, and installs no tools before `prepare`.
const COMMAND = 'npm ci --global=false --include=dev --ignore-scripts';

if (!existsSync('node_modules/.package-lock.json')) execSync(COMMAND, { stdio: ['ignore', 2, 2] });
