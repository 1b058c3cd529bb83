import type { Page, Request } from '@playwright/test';
import { matchRoutes } from 'react-router-dom';
import { DEMO_OPPORTUNITIES } from '../../../mocks/demo/company/opportunities.ts';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { ROUTES } from '../../../src/web/app/routes.ts';
import { pdfText } from '../../support/documents.ts';
import { expectAccessible, violationsOn } from '../support/accessibility.ts';
import { APP_URL } from '../support/addresses.ts';
import { downloadedBy } from '../support/downloads.ts';
import { expect, test } from '../support/journey.ts';
import { activate, typeInto } from '../support/keyboard.ts';
import { lineEditorOn } from '../support/line-editor.ts';
import { addUser, enterPassword } from '../support/people.ts';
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

test('a quote is created, discounted, submitted, approved and downloaded by keyboard alone', async ({ pageAs }) => {
  const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
  async function signIn(login: string) {
    const page = await pageAs(null);
    await page.goto('/');
    await typeInto(page.getByLabel('Email'), `${login}@example.com`);
    await typeInto(page.getByLabel('Password'), `${DEMO_PASSWORD}\n`);
    return page;
  }

  const seller = await signIn('rep');
  const { cell, figure, grid, headroom, saved } = lineEditorOn(seller);
  const { name } = DEMO_OPPORTUNITIES.directNorthAmerica;
  await activate(button(seller, 'New quote'));
  await typeInto(seller.getByLabel('Search opportunities and accounts'), name);
  await activate(seller.getByRole('table', { name: 'Opportunities' }).getByRole('link', { name }).first());
  await activate(button(seller, 'Create quote'));

  await activate(button(seller, 'Add products').first());
  await typeInto(seller.getByLabel('Search products'), 'NM-CLOUD\n');
  await expect(cell('NM-CLOUD', 'net')).toBeVisible();
  await expect(grid).toBeFocused();
  await seller.keyboard.type('100\n');
  await expect(figure('Net')).toHaveText('$120,000.00');
  await typeInto(seller.getByRole('textbox', { name: 'Quote discount' }), '15\n');
  await expect(headroom).toContainText('Needs 1 approval');
  await saved();
  await activate(button(seller, 'Continue'), 'Shift+Tab');
  await activate(button(seller, 'Submit'));
  await activate(button(seller, 'Submit for approval'));
  await expect(seller.getByText('Pending Approval').first()).toBeVisible();
  const number = /Q-\d+/.exec(await seller.getByText(/Q-\d+, revision 1/).innerText())![0];

  const director = await signIn('director');
  await activate(director.getByRole('link', { name: number }));
  await typeInto(director.getByRole('textbox', { name: 'Comment' }), 'Fine at 15%.');
  await activate(button(director, 'Approve'));
  await expect(director.getByText('Revision 1 is approved.')).toBeVisible();

  await seller.reload();
  const download = button(seller, 'Download customer PDF');
  const text = await pdfText((await downloadedBy(download, () => activate(download))).bytes);
  for (const printed of [number, '102,000.00']) expect(text).toContain(printed);
});

test('a passcode is typed and corrected across its six boxes', async ({ page }) => {
  await page.goto('/login');
  await enterPassword(page, (await addUser({ mfa_required: true })).email);
  const boxes = page.getByRole('textbox');
  const digits = () => boxes.evaluateAll((inputs) => inputs.map((input) => (input as HTMLInputElement).value));
  await typeInto(page.getByLabel('Passcode', { exact: true }), '12x39');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('4567');
  expect(await digits()).toEqual(['1', '2', '3', '4', '5', '6']);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('50');
  expect(await digits()).toEqual(['1', '2', '3', '4', '5', '0']);
  await boxes.nth(2).fill('987 654');
  expect(await digits()).toEqual(['9', '8', '7', '6', '5', '4']);
  await expectAccessible(page);
});
