import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './cli.js';

export const fixture = (name) => join(PROJECT, 'fixtures', name);
export const readFixture = (name) => readFileSync(fixture(name), 'utf8');
export const jsonFixture = (name) => JSON.parse(readFixture(name));
