import { defineConfig } from 'vitest/config';

// The server's tests run on the embedded database, and on PostgreSQL too when TEST_DATABASE_URL names one.
const engines = ['embedded', ...(process.env.TEST_DATABASE_URL ? ['postgres'] : [])];

// These spend their time on requests, processes, hashes and documents, not on SQL, so they run on the last engine only.
const ON_ONE_ENGINE = [
  'access/access',
  'approvals/over-time',
  'catalog/check-prices',
  'costs/secrecy',
  'documents/*',
  'identity/browser-requests',
  'identity/sign-in',
  'pricing',
  'production/busy-database',
  'production/commands',
  'production/jobs',
  'production/mail',
  'production/managed-database',
  'production/proxy',
].map((name) => `tests/server/${name}.test.ts`);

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
          exclude: name === engines.at(-1) ? [] : ON_ONE_ENGINE,
          globalSetup: 'tests/support/prepare-template.ts',
          setupFiles: name === 'embedded' ? 'tests/support/keep-engine-compiled.ts' : [],
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      })),
    ],
  },
});
