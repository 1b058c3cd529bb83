import type { Page, Request } from '@playwright/test';
import { matchRoutes } from 'react-router-dom';
import { ROUTES } from '../../../src/web/app/routes.ts';
import { violationsOn } from '../support/accessibility.ts';
import { APP_URL } from '../support/addresses.ts';
import { expect, test } from '../support/journey.ts';
import { type Sample, sampleAddresses } from '../support/sample-addresses.ts';

/** A theme changes nothing but colours, so the second is held to the rules about colour. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Gives a way to wait until the page has all that it asked for, and notes whatever it is refused. */
function watchRequests(page: Page, refused: string[]) {
  const waiting = new Set<Request>();
  page.on('request', (request) => {
    if (request.isNavigationRequest()) waiting.clear();
    waiting.add(request);
  });
  page.on('requestfinished', (request) => waiting.delete(request));
  page.on('requestfailed', (request) => waiting.delete(request));
  page.on('response', (response) => {
    // A refused introspection is how the page learns that nobody is signed in.
    if (response.status() >= 400 && !response.url().endsWith('/introspect')) refused.push(response.url());
  });
  const isLoading = async () => (await page.locator('.fui-Spinner').count()) + waiting.size > 0;
  return () => expect.poll(isLoading, { intervals: [20] }).toBe(false);
}

function routesWithout(samples: Sample[]) {
  const routes = ROUTES.map(({ path }) => ({ path }));
  const opened = samples.map(([, address]) => matchRoutes(routes, new URL(address, APP_URL).pathname)?.[0]?.route);
  return routes.filter((route) => !opened.includes(route));
}

test('every route opens by link and after a reload, and passes axe in both themes', async ({ pageAs }) => {
  test.slow();
  const samples = await sampleAddresses();
  expect(routesWithout(samples)).toEqual([]);

  const refused: string[] = [];
  async function tourAs(login: string | null) {
    const page = await pageAs(login);
    const loaded = watchRequests(page, refused);
    for (const [, address, shows] of samples.filter(([who]) => who === login)) {
      for (const colorScheme of ['light', 'dark'] as const) {
        const where = `${address} in ${colorScheme}`;
        await page.emulateMedia({ colorScheme });
        await (colorScheme === 'light' ? page.goto(address) : page.reload());
        await expect.soft(page.locator('main'), where).toContainText(shows, { ignoreCase: true });
        await loaded();
        await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
        expect.soft(await violationsOn(page, colorScheme === 'dark' ? COLOUR_RULES : undefined), where).toEqual([]);
      }
    }
  }
  await Promise.all([...new Set(samples.map(([login]) => login))].map(tourAs));
  expect(refused).toEqual([]);
});
