import { defineConfig } from 'vitest/config';
import { PREFERRED_ENGINE } from './tests/support/databases.ts';

// Server tests run on PostgreSQL when TEST_DATABASE_URL names one, or else on the embedded database. CI asks for both.
const engines = new Set([...(process.env.TEST_BOTH_ENGINES ? ['embedded'] : []), PREFERRED_ENGINE]);

// These spend their time on requests, processes, hashes and documents, not on SQL, so one engine is enough.
const ON_ONE_ENGINE = [
  'access/access',
  'approvals/over-time',
  'catalog/check-prices',
  'config-transfer/round-trip',
  'costs/secrecy',
  'cpq-import/check-cpq',
  'crossings/*',
  'documents/*',
  'extreme-input/*',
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

// Files share their worker's modules, and runs share the transformed source, since loading it is most of a short run.
const SHARED = { isolate: false, experimental: { fsModuleCache: true } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,embed,mocks}/**/*.test.ts', 'tests/*.test.ts'],
          ...SHARED,
          testTimeout: 60_000,
        },
      },
      ...[...engines].map((name) => ({
        test: {
          name,
          include: ['tests/server/**/*.test.ts'],
          exclude: name === PREFERRED_ENGINE ? [] : ON_ONE_ENGINE,
          globalSetup: 'tests/support/prepare-template.ts',
          setupFiles: name === 'embedded' ? 'tests/support/keep-engine-compiled.ts' : [],
          ...SHARED,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      })),
    ],
  },
});
