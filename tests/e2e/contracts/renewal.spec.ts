import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { createQuote, getQuote } from '../../../src/core/quote/operations.ts';
import { addContract, newNumber } from '../../support/contracts.ts';
import { csvFile, endingIn, submitAndBook } from '../support/contracts.ts';
import { openOpportunity } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test('an imported contract is renewed in one click, with no approval', async ({ pageAs }) => {
  const number = newNumber();
  const { start_date, end_date } = endingIn(45);
  const contract = (sku: string) =>
    csvFile(
      'contracts.csv',
      'Contract;Account;Start;End;Currency;SKU;Quantity;Unit price;Discount %;Uplift cap %;Owner',
      ...['NM-CLASSIC;20;1.000,00;20', `${sku};10;400,00;`].map(
        (line) => `${number};Fictive Health Partners;${start_date};${end_date};USD;${line};3;renewals@example.com`,
      ),
    );

  const dealDesk = await pageAs('dealdesk');
  await dealDesk.goto('/cpq/renewals/ref');
  await dealDesk.getByRole('button', { name: 'Import' }).click();
  await dealDesk.locator('input[type=file]').setInputFiles(contract('NM-WFII'));
  await expect(dealDesk.getByRole('row', { name: /Cell F3/ })).toContainText('The catalog has no SKU "NM-WFII"');
  await dealDesk.locator('input[type=file]').setInputFiles(contract('NM-WIFI'));
  await expect(dealDesk.getByRole('row', { name: number })).toContainText('New');
  await dealDesk.getByRole('button', { name: 'Import 1 contract' }).click();
  await expect(dealDesk.getByText('Imported 1 contract.')).toBeVisible();

  const page = await pageAs('renewals');
  const row = page.getByRole('row', { name: number });
  await page.goto('/cpq/renewals/ref');
  await expect(row).toContainText(/in 45 days.*Riley Pretend.*\$20,000\.00.*Not started/);
  await page.getByRole('button', { name: 'Within 30 days' }).click();
  await expect(row).toBeHidden();
  await page.getByRole('button', { name: 'Within 60 days' }).click();
  await row.getByRole('button', { name: `Renew ${number}` }).click();

  const bridge = (step: string) => page.getByRole('table', { name: /^Bridge/ }).getByRole('row', { name: step });
  await expect(page.getByText(`NM-CLASSIC of ${number} is retired. It renews as NM-CLOUD`)).toBeVisible();
  await expect(bridge('Uplift')).toContainText('+$600.00');
  await page
    .getByRole('row', { name: /NM-WIFI/ })
    .locator('[data-column=quantity]')
    .click();
  await page.keyboard.type('8');
  await page.keyboard.press('Enter');
  await expect(bridge('Reduction')).toContainText('-$824.00');
  await page.getByLabel('Renew for').selectOption('24');
  await expect(page.locator('[data-figure=Net]')).toContainText('$39,552.00');
  await expect(bridge('Renewed')).toContainText('$19,776.00');

  const [renewals, id] = [await apiAs('renewals'), /configure-renewal-quote\/([^/]+)/.exec(page.url())![1]!];
  await expect.poll(async () => (await renewals.call(getQuote, { id })).quote.opportunity_id).toMatch(/^006/);
  await submitAndBook(page);
  await expect(page.getByText(`NM-WIFI · Renews ${number} · unit price 412.00`, { exact: true })).toBeVisible();
  await page.goto('/cpq/renewals/ref');
  await expect(row).toContainText('Renewed');
});

test("in the CRM's frame, a seller picks the contract that a renewal opportunity is about", async ({ page }) => {
  const { number } = await addContract(await apiAs('dealdesk'), DEMO_ACCOUNTS.sampleton.id, endingIn(200));
  const opportunity_id = OPPORTUNITY_IDS.renewalNorthAmerica;
  const quote = await (
    await apiAs('rep')
  ).call(createQuote, { opportunity_id, fields: { quote_type: 'STANDARD', contract_length: 12 } });
  const frame = await openOpportunity(page, 'rep', opportunity_id, { quoteId: quote.id });
  await frame.getByLabel(`Choose ${number}`).click();
  await expect(frame.locator('[data-figure=Net]')).toContainText('$10,500.00');
});

test('a legacy quote is shown as it was, and copied to a current one', async ({ pageAs }) => {
  const number = newNumber();
  const page = await pageAs('dealdesk');
  await page.goto('/cpq/import-records/ref?tab=quotes');
  const rows = ['NM-CLASSIC,3,2500.00', 'NM-PAGER,1,450.00'].map(
    (line) => `${number},${OPPORTUNITY_IDS.directLatam},2021-03-04,USD,${line}`,
  );
  await page
    .locator('input[type=file]')
    .setInputFiles(csvFile('old.csv', 'Quote,Opportunity,Date,Currency,SKU,Quantity,Amount', ...rows));
  await page.getByRole('button', { name: 'Import 1 legacy quote' }).click();
  await expect(page.getByText('Imported 1 legacy quote.')).toBeVisible();

  await page.goto(`/cpq/grid/quotes/${OPPORTUNITY_IDS.directLatam}/ref`);
  await page.getByRole('row', { name: number }).getByRole('link').first().click();
  await expect(page.getByRole('row', { name: 'Total' })).toContainText('2,950.00');
  await page.getByRole('button', { name: 'Copy to a current quote' }).click();
  await expect(page.getByRole('dialog')).toContainText('left out: NM-PAGER');
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByRole('row', { name: /NM-CLOUD/ }).locator('[data-column=quantity]')).toHaveText('3');
});
