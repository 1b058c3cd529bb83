// Takes the manual's pictures from a fresh demo: npm run screenshots.
import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../mocks/demo/company/opportunities.ts';
import { decisionPath } from '../../src/core/features/approvals/paths.ts';
import { sendQuote } from '../../src/core/features/documents/operations.ts';
import { editQuote } from '../../src/core/features/line-editor/operations.ts';
import { createQuote } from '../../src/core/quote/operations.ts';
import { quotePath } from '../../src/core/quote/paths.ts';
import { openOpportunity } from '../e2e/support/crm.ts';
import { draftAtClauses } from '../e2e/support/documents.ts';
import { apiAs, expect, mailTo, test } from '../e2e/support/journey.ts';
import { startDraft } from '../e2e/support/line-editor.ts';
import { linesOf, submit } from '../support/quotes.ts';

async function capture(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: `docs/images/${name}.png` });
}

test('a quote and its approval', async ({ page, pageAs }) => {
  const rep = await apiAs('rep');
  const fields = { quote_type: 'ELA', contract_length: 36, discount_pct: '22' };
  const quote = await rep.call(createQuote, { opportunity_id: OPPORTUNITY_IDS.twoTierEmea, fields });
  const appliance = randomUUID();
  const lines = linesOf([
    { sku: 'SA-DEV-S', quantities: [2000, 3000, 4000] },
    { sku: 'SA-DEV-M', quantities: [800, 1200, 1500] },
    { sku: 'NM-CLOUD', quantities: [40, 60, 80] },
    { sku: 'NM-APP-900', quantity: 2, id: appliance },
    { sku: 'SUP-STD', parent_id: appliance },
    { sku: 'PS-DAY', quantity: 5 },
  ]);
  await rep.call(editQuote, {
    id: quote.id,
    version: quote.version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines }],
  });

  const seller = await pageAs('rep', { viewport: { width: 1600, height: 840 } });
  await seller.goto(quotePath(quote));
  await expect(seller.getByRole('status').getByText('Needs 3 approvals')).toBeVisible();
  await capture(seller, 'line-editor');

  await submit(rep, quote);
  const frame = await openOpportunity(page, 'rep', OPPORTUNITY_IDS.twoTierEmea, { quoteId: quote.id });
  await expect(frame.getByText('Sales director').first()).toBeVisible();
  await capture(page, 'opportunity');

  const approver = await pageAs('director', { colorScheme: 'dark' });
  await approver.goto(decisionPath(quote.id));
  await expect(approver.getByRole('button', { name: 'Approve', exact: true })).toBeVisible();
  await capture(approver, 'decision');
});

test('the configurator', async ({ pageAs }) => {
  const page = await pageAs('rep');
  await page.goto((await startDraft()).path);
  await page.getByRole('button', { name: 'Add products' }).first().click();
  await page.getByLabel('Search products').fill('NM-APP-300');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: '10G card' }).check();
  await expect(page.getByRole('checkbox', { name: '1G card' })).toBeDisabled();
  await capture(page, 'configurator');
});

test('a proposal, as its buyer sees it', async ({ pageAs }) => {
  const rep = await apiAs('rep');
  const lines = [
    { sku: 'NM-CLOUD', quantities: [40, 60, 80] },
    { sku: 'PS-DAY', quantity: 2 },
  ];
  const draft = await draftAtClauses(rep, OPPORTUNITY_IDS.directNorthAmerica, lines, { contract_length: 36 });
  const { id, revision } = await submit(rep, draft);
  const email = 'buyer@example.com';
  await rep.call(sendQuote, { id, revision, audience: 'CUSTOMER', email });
  const buyer = await pageAs(null, { viewport: { width: 1280, height: 1100 } });
  await buyer.goto((await mailTo(email, /^Quotation/)).links.at(-1)!);
  await expect(buyer.getByText('NM-CLOUD').first()).toBeVisible();
  await capture(buyer, 'proposal');
});
