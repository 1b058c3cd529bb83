import { writeFile } from 'node:fs/promises';
import { test as base, type BrowserContext, type BrowserContextOptions, expect, type Page } from '@playwright/test';
import type { MockOrg } from '../../../mocks/demo/mock-org.ts';
import type { ReceivedMail } from '../../../mocks/mailbox/start-mailbox.ts';
import { signIn } from '../../support/client.ts';
import { APP_URL, MAILBOX_URL } from './addresses.ts';
import { type Demo, prepareDemo } from './demo.ts';

export { expect };

function watchForErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  context.on('console', (message) => {
    // The browser logs every refusal by the server, and journeys provoke those on purpose.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      errors.push(message.text());
  });
}

/** Any uncaught or logged error in the browser fails the journey. */
export const test = base.extend<
  {
    demoCopy: void;
    errors: string[];
    /** A browser of its own, signed in as a demo user, or as nobody. */
    pageAs: (login: string | null, options?: BrowserContextOptions) => Promise<Page>;
  },
  { demo: Demo; mockOrg: MockOrg }
>({
  mockOrg: ['demo', { scope: 'worker', option: true }],
  demo: [
    async ({ mockOrg }, provide) => {
      const demo = await prepareDemo({ MOCK_ORG: mockOrg });
      await provide(demo);
      await demo.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  demoCopy: [
    async ({ demo }, provide, journey) => {
      await demo.serveCopyFor(journey.file);
      await provide();
      if (journey.status !== journey.expectedStatus) await writeFile(journey.outputPath('server.log'), demo.log());
    },
    { auto: true, timeout: 60_000 },
  ],
  baseURL: APP_URL,
  errors: [
    async ({ context }, provide) => {
      const errors: string[] = [];
      watchForErrors(context, errors);
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  pageAs: async ({ browser, errors }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (login, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForErrors(context, errors);
      if (login)
        await context.addCookies([{ name: 'token', value: (await apiAs(login)).token, url: APP_URL, httpOnly: true }]);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** For setting a journey up through the API. */
export const apiAs = (login: string) => signIn(APP_URL, login);

/** Waits for the newest mail to an address whose subject matches. */
export async function mailTo(address: string, subject: RegExp): Promise<ReceivedMail> {
  async function find() {
    const messages = (await (await fetch(`${MAILBOX_URL}/messages.json`)).json()) as ReceivedMail[];
    return messages.findLast((mail) => mail.to.includes(address) && subject.test(mail.subject));
  }
  await expect.poll(find).toBeDefined();
  return (await find())!;
}
