/** Each of Playwright's workers has a demo of its own. */
export const E2E_PORT = Number(process.env.E2E_PORT ?? 4700) + 10 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
export const APP_URL = `http://localhost:${E2E_PORT}`;
export const CRM_URL = `http://127.0.0.1:${E2E_PORT + 1}`;
export const MAILBOX_URL = `http://127.0.0.1:${E2E_PORT + 3}`;
