import type { Browser, Locator, Page, Response } from 'playwright';
import { OPPORTUNITY_IDS } from '../../mocks/demo/company/opportunities.ts';
import { frameOf } from './canvas-frame.ts';
import { signIn } from './client.ts';

export const MAX_SCRIPT_BYTES = 300_000;

export interface DemoAddresses {
  app: string;
  crm: string;
}

interface FirstScreen {
  name: string;
  login?: string;
  address: (demo: DemoAddresses) => string;
  /** Shown once the screen can be used. */
  sign: (page: Page) => Locator;
}

const QUOTE_LINK = { name: /^Q-\d+$/ };

export const FIRST_SCREENS: FirstScreen[] = [
  { name: 'login', address: ({ app }) => app, sign: (page) => page.getByLabel('Password') },
  {
    name: "a seller's quotes",
    login: 'rep',
    address: ({ app }) => app,
    sign: (page) => page.getByRole('link', QUOTE_LINK),
  },
  {
    name: "an approver's queue",
    login: 'director',
    address: ({ app }) => app,
    sign: (page) => page.getByRole('columnheader', { name: 'Assigned to' }).or(page.getByText('Nothing waits for')),
  },
  {
    name: 'the Canvas frame',
    address: ({ crm }) => `${crm}/lightning/r/Opportunity/${OPPORTUNITY_IDS.twoTierEmea}/view?user=rep`,
    sign: (page) => {
      const frame = frameOf(page);
      return frame.getByRole('link', QUOTE_LINK).or(frame.getByText('No quotes yet'));
    },
  },
];

async function describeScript(response: Response) {
  const headers = await response.allHeaders();
  return {
    url: response.url(),
    bytes: Number(headers['content-length']),
    isCompressed: headers['content-encoding'] === 'gzip',
    isCached: /max-age=31536000, immutable/.test(headers['cache-control'] ?? ''),
  };
}

/** All the script that Headroom sends to a browser with an empty cache, until the screen can be used. */
export async function loadFirstScreen(browser: Browser, demo: DemoAddresses, { login, address, sign }: FirstScreen) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    if (login)
      await context.addCookies([{ name: 'token', value: (await signIn(demo.app, login)).token, url: demo.app }]);
    const page = await context.newPage();
    const responses: Promise<Response | null>[] = [];
    page.on('request', (request) => {
      if (request.url().startsWith(demo.app) && request.resourceType() === 'script') responses.push(request.response());
    });
    await page.goto(address(demo));
    await sign(page).first().waitFor();
    // What the screen fetches unasked just after it shows counts too, so that the sum does not depend on a race.
    await page.waitForLoadState('networkidle');
    const scripts = await Promise.all(responses.map(async (response) => describeScript((await response)!)));
    return {
      files: scripts.length,
      bytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0),
      servedBadly: scripts.filter(({ isCompressed, isCached }) => !isCompressed || !isCached).map(({ url }) => url),
    };
  } finally {
    await context.close();
  }
}
