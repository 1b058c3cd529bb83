import { defineConfig } from 'vitest/config';
import { TEST_ENGINE } from './tests/support/databases.ts';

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
      {
        test: {
          name: TEST_ENGINE,
          include: ['tests/server/**/*.test.ts'],
          globalSetup: ['tests/support/processes/scratch-postgres.ts', 'tests/support/prepare-template.ts'],
          setupFiles: TEST_ENGINE === 'embedded' ? 'tests/support/keep-engine-compiled.ts' : [],
          ...SHARED,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
