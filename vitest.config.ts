import { defineConfig } from 'vitest/config';

// The server's tests run on the embedded database, and on PostgreSQL too when TEST_DATABASE_URL names one.
const engines = ['embedded', ...(process.env.TEST_DATABASE_URL ? ['postgres'] : [])];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,embed,mocks}/**/*.test.ts', 'tests/*.test.ts'],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      ...engines.map((name) => ({
        test: {
          name,
          include: ['tests/server/**/*.test.ts'],
          globalSetup: 'tests/support/prepare-template.ts',
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      })),
    ],
  },
});
