import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { UNCOSTED_SKU } from '../../../mocks/demo/seeds/seed-costs.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { linesOf, submit } from '../../support/quotes.ts';
import { apiAs, expect, test } from '../support/journey.ts';

const marginCard = (page: Page) => page.getByRole('region', { name: 'Margin', exact: true });

async function draftOf(...lines: { sku: string; quantity: number }[]) {
  const rep = await apiAs('rep');
  const fields = { quote_type: 'STANDARD', contract_length: 12 };
  const { id, version } = await rep.call(createQuote, { opportunity_id: OPPORTUNITY_IDS.directNorthAmerica, fields });
  await rep.call(editQuote, {
    id,
    version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines: linesOf(lines) }],
  });
  return { id, rep };
}

test('deal desk overrides a missing cost, finance reads the frozen margin, and the seller sees none', async ({
  pageAs,
}) => {
  const { id, rep } = await draftOf({ sku: 'NM-CLOUD', quantity: 10 }, { sku: UNCOSTED_SKU, quantity: 2 });

  const desk = await pageAs('dealdesk');
  await desk.goto(`/cpq/configure-quote/${id}/STANDARD`);
  await expect(marginCard(desk)).toContainText(`No cost is known for ${UNCOSTED_SKU}.`);
  await desk.getByRole('button', { name: 'Margin by line' }).click();
  await desk.getByRole('button', { name: `Override cost of ${UNCOSTED_SKU}` }).click();
  const dialog = desk.getByRole('dialog', { name: /Override the cost/ });
  await dialog.getByLabel('Unit cost').fill('750');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText('Please give a reason.')).toBeVisible();
  await dialog.getByLabel('Reason').fill('Estimate from the supplier');
  await dialog.getByRole('button', { name: 'Save' }).click();
  // 12,000 + 6,800 of net, against 1,320 + 1,500 of cost.
  await expect(desk.getByRole('row', { name: /^Quote 18,800.00 2,820.00 85.00%/ })).toBeVisible();

  await submit(rep, { id });
  const [finance, seller] = [await pageAs('finance'), await pageAs('rep')];
  for (const page of [finance, seller]) await page.goto(`/cpq/quote-summary/${id}/STANDARD`);
  await expect(marginCard(finance)).toContainText(/85.00%.*Estimate from the supplier.*At the costs when issued/);
  await expect(seller.getByText('18,800.00').first()).toBeVisible();
  await expect(seller.locator('body')).not.toContainText(/margin|2,820|supplier/i);
});

test('deal desk schedules a hardware cost, which finance can read but not change', async ({ pageAs }) => {
  const desk = await pageAs('dealdesk');
  await desk.goto('/finance/mc-hw-sku-costs/00417/ref');
  await desk.getByRole('button', { name: /^Actions for 00417/ }).click();
  await desk.getByRole('menuitem', { name: 'Change from a date' }).click();
  await desk.getByRole('dialog').getByLabel('From').fill('2099-01-01');
  await desk.getByRole('dialog').getByLabel('Unit cost').fill('612.5');
  await desk.getByRole('button', { name: 'Save' }).click();
  const scheduled = { name: /00417 Sensor enclosure 01-Jan-2099 \$612.50 Scheduled/ };
  await expect(desk.getByRole('row', scheduled)).toBeVisible();

  const finance = await pageAs('finance');
  await finance.goto('/finance/mc-hw-sku-costs/all/ref');
  await expect(finance.getByRole('row', scheduled)).toBeVisible();
  await expect(finance.getByRole('button', { name: /Add hardware cost|Actions for/ })).toHaveCount(0);

  await desk.getByRole('button', { name: 'Actions for 00417, 01-Jan-2099' }).click();
  await desk.getByRole('menuitem', { name: 'Delete' }).click();
  await desk.getByRole('button', { name: 'Delete' }).click();
  await desk.getByRole('tab', { name: 'History' }).click();
  await expect(
    desk.getByRole('row', { name: /Drew Testa Deleted the hardware cost 00417, 01-Jan-2099/ }),
  ).toBeVisible();
});
