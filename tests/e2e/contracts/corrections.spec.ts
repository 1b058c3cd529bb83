import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { accountPath } from '../../../src/core/features/contracts/contract.ts';
import { importLegacyQuotes } from '../../../src/core/features/contracts/import-operations.ts';
import { raiseRenewal, raiseTrueUp } from '../../../src/core/features/contracts/operations.ts';
import { viewPath } from '../../../src/core/quote/paths.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { addContract, book, newNumber } from '../../support/contracts.ts';
import { submit } from '../../support/quotes.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { endingIn, inDays, submitAndBook } from '../support/contracts.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test('a true-up that is booked after the renewal leaves a rest to renew', async ({ pageAs }) => {
  const [dealDesk, renewals, account] = [await apiAs('dealdesk'), await apiAs('renewals'), DEMO_ACCOUNTS.standin.id];
  const { id, number } = await addContract(dealDesk, account, { ...endingIn(40), unit_price: '1200' });
  await book(dealDesk, await submit(renewals, await renewals.call(raiseRenewal, { contract_ids: [id] })));
  const usage = { contract_id: id, measured_on: inDays(0), measured: [{ sku: 'NM-CLOUD', quantity: 14 }] };
  await book(dealDesk, await submit(renewals, await renewals.call(raiseTrueUp, usage)));

  const page = await pageAs('renewals');
  await page.goto(accountPath(account));
  const row = page.getByRole('row').filter({ has: page.getByRole('button', { name: `More for ${number}` }) });
  await expect(row).toContainText('Partly renewed');
  await page.getByRole('button', { name: `Renew the rest of ${number}` }).click();
  await expect(page.locator('[data-figure=Net]')).toContainText('$5,040.00');
  await submitAndBook(page);

  await page.goto(accountPath(account));
  await expect(row.getByText('Renewed', { exact: true })).toBeVisible();
});

test('copying a legacy quote asks what its support covers, and a wrong one is removed', async ({ pageAs }) => {
  const [number, opportunity] = [newNumber(), OPPORTUNITY_IDS.directNorthAmerica];
  const head = { number, name: number, opportunity, issued_on: '2021-03-04', currency_code: 'USD', amount: '100' };
  const rows = [
    { sku: 'NM-APP-300', quantity: 2 },
    { sku: 'NM-APP-300', quantity: 3 },
    { sku: 'SUP-STD', quantity: 4 },
  ].map((line, row) => ({ row, ...head, ...line }));
  const dealDesk = await apiAs('dealdesk');
  await dealDesk.call(importLegacyQuotes, { rows, is_preview: false });
  const { rows: found } = await dealDesk.call(quotesGrid.list, { summary: 'all', search: number });

  const page = await pageAs('dealdesk');
  await page.goto(viewPath(found[0].id));
  await page.getByRole('button', { name: 'Copy to a current quote' }).click();
  const legacyAddress = page.url();
  await page.getByLabel('3 × NM-APP-300').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('SUP-STD')).toHaveCount(1);
  await expect(page.locator('[data-figure=Net]')).toBeVisible();

  await page.goto(legacyAddress);
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('The support quantity is wrong.');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('The legacy quote is removed.')).toBeVisible();
});
