import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/browser.ts';

// This check opens some eighty pages twice each, which takes too long for `npm test`. `.ci/run` runs it.
const EVERY_ROUTE = 'every-route.spec.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: fileURLToPath(new URL('tests/support/processes/scratch-postgres.ts', import.meta.url)),
  projects: [
    { name: 'journeys', testIgnore: EVERY_ROUTE },
    { name: 'routes', testMatch: EVERY_ROUTE },
  ],
  reporter: 'list',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(),
  },
});
