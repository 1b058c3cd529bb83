import type { Page } from '@playwright/test';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { accountPath } from '../../../src/core/features/contracts/contract.ts';
import { BOOKINGS_PATH } from '../../../src/core/features/deal-desk/bookings-grid.ts';
import { reportQuoteOrder } from '../../../src/core/features/deal-desk/operations.ts';
import { addContract, take } from '../../support/contracts.ts';
import { inDays, submitAndBook } from '../support/contracts.ts';
import { apiAs, expect, test } from '../support/journey.ts';

const year = Number(inDays(0).slice(0, 4)) + 1;
const term = { start_date: `${year - 1}-01-01`, end_date: `${year}-12-31` };
const net = (page: Page) => page.locator('[data-figure=Net]');
const rowsOf = (page: Page, name: string) => page.getByRole('table', { name }).getByRole('row');

async function start(page: Page, { account_id, number }, action: string, label: string) {
  await page.goto(accountPath(account_id));
  await page.getByRole('button', { name: `More for ${number}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
  await page.getByLabel(label).fill(`${year}-07-01`);
  await page.getByRole('button', { name: 'Create quote' }).click();
  await page.waitForURL((url) => !url.pathname.includes('account'));
}

test('a customer swaps medium devices for large ones, and deal desk books it from the queue', async ({ pageAs }) => {
  const lines = [{ sku: 'SA-DEV-M', quantity: 2400, unit_price: '20' }, { sku: 'NM-SYNTH' }];
  const contract = await addContract(await apiAs('dealdesk'), DEMO_ACCOUNTS.standin.id, term, lines);
  const page = await pageAs('renewals');
  await start(page, contract, 'Change contract', 'Takes effect on');

  await page.getByLabel('Quantity of SA-DEV-M').fill('0');
  await expect(net(page)).toContainText('24,000.00');
  await expect(page.getByText('Credit beyond the charge is 24,000 USD').first()).toBeVisible();
  await page.getByRole('button', { name: 'Add products' }).first().click();
  await page.getByLabel('Search products').fill('SA-DEV-L');
  await page.keyboard.press('Enter');
  await expect(rowsOf(page, 'Before and after')).toContainText([/From/, /2,400 → 0/, /0 → 1/]);
  await page.keyboard.type('2400');
  await page.keyboard.press('Enter');
  await expect(rowsOf(page, 'Before and after').last()).toContainText('0 → 2,400');
  await page.reload();
  await expect(page.getByLabel('Quantity of SA-DEV-M')).toHaveValue('0');

  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  await page.getByRole('button', { name: 'Submit', exact: true }).click();
  await page.waitForURL(/quote-summary/);
  await expect(rowsOf(page, 'Credits').last()).toContainText('24,000.00');
  const id = /quote-summary\/([^/]+)/.exec(page.url())![1]!;
  const { number, revision } = await take(await apiAs('renewals'), { id }, 'accept');
  await (await apiAs('dealdesk')).call(reportQuoteOrder, { id, revision, order_number: 'SO-4711' });

  const desk = await pageAs('dealdesk');
  await desk.goto(BOOKINGS_PATH);
  await expect(desk.getByRole('row', { name: number })).toContainText(/SO-4711.*no purchase order is attached/);
  await desk.getByRole('button', { name: `Book ${number}` }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Book' }).click();
  await expect(desk.getByText(`${number} is booked.`).first()).toBeVisible();

  await page.goto(`${accountPath(contract.account_id)}?on=${year}-07-01`);
  await expect(rowsOf(page, 'What it owns').filter({ hasText: 'SA-DEV' })).toContainText([/SA-DEV-L.*2,400/]);
  await expect(rowsOf(page, 'What it owns').filter({ hasText: 'SA-DEV-M' })).toHaveCount(0);
});

test('a product that the customer owns costs its contracted price when it is picked from the catalog', async ({
  pageAs,
}) => {
  const contract = await addContract(await apiAs('dealdesk'), DEMO_ACCOUNTS.standin.id, term);
  const page = await pageAs('renewals');
  await start(page, contract, 'Change contract', 'Takes effect on');
  await page.getByRole('button', { name: 'Add products' }).click();
  await page.getByLabel('Search products').fill('NM-CLOUD');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Quantity of NM-CLOUD').first()).toHaveValue('11');
  await expect(net(page)).toContainText('$500.00');
  await page.getByLabel('Quantity of NM-CLOUD').first().fill('-3');
  await expect(page.getByText('For NM-CLOUD, enter how many the customer should own in all')).toBeVisible();
});

test('an early renewal credits the unused part of the contract', async ({ pageAs }) => {
  const contract = await addContract(await apiAs('dealdesk'), DEMO_ACCOUNTS.exemplo.id, term);
  const page = await pageAs('renewals');
  await start(page, contract, 'Renew early', 'New term starts on');
  await expect(net(page)).toContainText('$5,500.00');
  await page.getByRole('textbox', { name: 'New term', exact: true }).fill('24');
  await expect(net(page)).toContainText('$16,000.00');
  await submitAndBook(page);

  await page.goto(accountPath(contract.account_id));
  await expect(page.getByText(/Renewed early/).first()).toBeVisible();
});
