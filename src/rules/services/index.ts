import type { Rule } from '../rule.js';
import { droppedHeader } from './dropped-header.js';
import { importedRunner } from './imported-runner.js';
import { overriddenAuthorization } from './overridden-authorization.js';
import { runnerLetterCase } from './runner-letter-case.js';
import { storedAuthorization } from './stored-authorization.js';
import { teleportUnsetBoolean } from './teleport-unset-boolean.js';

export const serviceRules: Rule[] = [
  storedAuthorization,
  overriddenAuthorization,
  droppedHeader,
  runnerLetterCase,
  importedRunner,
  teleportUnsetBoolean,
];
