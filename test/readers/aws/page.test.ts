import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGE, providersPage } from '../../../scripts/providers-page.js';

test('docs/providers.md is current: run scripts/providers-page.ts', async () => {
  expect(readFileSync(PAGE, 'utf8')).toBe(await providersPage());
});
