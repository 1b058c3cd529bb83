import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/browser.ts';
import { APP_URL, E2E_PORT } from './tests/e2e/support/addresses.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  reporter: 'list',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: APP_URL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(),
  },
  webServer: {
    command: 'node dist/server/cli.js demo',
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    // Playwright empties test-results before each run, so every run has a fresh demo.
    env: { PORT: String(E2E_PORT), DATA_DIR: 'test-results/demo', DATABASE_URL: process.env.E2E_DATABASE_URL ?? '' },
    url: `${APP_URL}/healthz`,
    timeout: 300_000,
  },
});
