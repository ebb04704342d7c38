import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/setup.ts',
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/oracle/**'], testTimeout: 60_000 } },
      {
        test: {
          name: 'oracle',
          include: ['test/oracle/**/*.test.ts'],
          globalSetup: 'test/lab/install.ts',
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
    maxWorkers: 2,
  },
});
