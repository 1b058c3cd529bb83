import type { FrameLocator } from '@playwright/test';
import { DEMO_OPPORTUNITIES } from '../../../mocks/demo/company/opportunities.ts';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { pdfText } from '../../support/documents.ts';
import { APP_URL, CRM_URL } from '../support/addresses.ts';
import { denyStorage, frameOf } from '../support/crm.ts';
import { downloadedBy } from '../support/downloads.ts';
import { expect, test } from '../support/journey.ts';

test('a seller quotes inside an opportunity, the director approves, and it is all there after a restart', async ({
  page,
  pageAs,
  demo,
}) => {
  const frame: FrameLocator = frameOf(page);
  const net = frame.locator('[data-figure=Net]');
  let clicks = 0;

  async function click(name: string) {
    clicks++;
    await frame.getByRole('button', { name, exact: true }).click();
  }
  async function openOpportunity() {
    await page.goto(CRM_URL);
    await page.getByRole('link', { name: DEMO_OPPORTUNITIES.directNorthAmerica.name }).click();
  }
  const downloadPdf = async () =>
    (await downloadedBy(frame.getByRole('button', { name: 'Download customer PDF' }))).bytes;

  await denyStorage(page);
  await openOpportunity();
  await expect(frame.getByRole('heading', { name: 'Quotes for this opportunity' })).toBeVisible();
  await frame.locator('body').evaluate(() => (document.cookie = 'blocked=no; SameSite=None; Secure'));
  expect(await page.context().cookies(APP_URL)).toEqual([]);

  await click('New quote');
  await expect(frame.getByLabel('Quote name')).toHaveValue(DEMO_OPPORTUNITIES.directNorthAmerica.name);
  await expect(frame.getByLabel('Contracting entity')).toHaveValue('INC');
  await expect(frame.getByText('The opportunity’s region, North America')).toBeVisible();
  await click('Create quote');

  await click('Add products');
  for (const sku of ['NM-CLOUD', 'NM-FLOW', 'SA-LAP']) {
    await frame.getByLabel('Search products').fill(sku);
    clicks++;
    await frame.getByRole('checkbox', { name: new RegExp(`^${sku} `) }).check();
  }
  clicks++;
  await frame.getByRole('button', { name: /^Add 3/ }).click();
  await expect(net).toHaveText('$1,512.00');
  await expect(frame.getByLabel('Progress of the quote')).not.toContainText('Shipping');

  clicks += 2;
  await frame
    .getByRole('row', { name: /NM-CLOUD/ })
    .locator('[data-column=quantity]')
    .click();
  await page.keyboard.type('100');
  await expect(net).toHaveText('$120,312.00');
  await frame.getByRole('textbox', { name: 'Quote discount' }).fill('15');
  await expect(net).toHaveText('$102,265.20');
  await expect(frame.getByRole('region', { name: 'Headroom' })).toContainText('Sales director');

  await click('Continue');
  await click('Submit');
  await click('Submit for approval');
  await expect(frame.getByText('Pending Approval').first()).toBeVisible();
  expect(clicks).toBeLessThanOrEqual(12);
  const number = /Q-\d+/.exec(await frame.getByText(/Q-\d+, revision 1/).innerText())![0];

  const site = await pageAs(null);
  await site.goto(APP_URL);
  await site.getByLabel('Email').fill('director@example.com');
  await site.getByLabel('Password').fill(DEMO_PASSWORD);
  await site.getByRole('button', { name: 'Sign in', exact: true }).click();
  await site.getByRole('link', { name: number }).click();
  await site.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect(site.getByText('You approved for Sales director')).toBeVisible();
  await site.close();

  await openOpportunity();
  await frame.getByRole('link', { name: number }).click();
  const pdf = await downloadPdf();
  const text = await pdfText(pdf);
  for (const printed of [number, 'Sampleton', '102,265.20']) expect(text).toContain(printed);

  await page.goto('about:blank');
  await demo.restart();
  await openOpportunity();
  await expect(frame.getByRole('row', { name: number })).toContainText('Approved');
  await frame.getByRole('link', { name: number }).click();
  expect((await downloadPdf()).equals(pdf)).toBe(true);
});
