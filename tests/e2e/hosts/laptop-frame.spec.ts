import { approve } from '../../support/approvals.ts';
import { submit } from '../../support/quotes.ts';
import { addCrmOpportunity, addDraft, denyStorage, openOpportunity } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { lineEditorOn } from '../support/line-editor.ts';

test.use({ viewport: { width: 1366, height: 768 } });

test('the record page follows another person’s approval while the frame shows only the list', async ({ page }) => {
  const opportunityId = await addCrmOpportunity('Approved elsewhere');
  const frame = await openOpportunity(page, 'rep', opportunityId);
  await expect(frame.getByText('No quotes yet')).toBeVisible();

  const quote = await submit(await apiAs('rep'), await addDraft(opportunityId, { discount_pct: '15' }));
  await expect(page.getByRole('region', { name: 'Highlights' })).toContainText('$10,200.00');
  await approve(await apiAs('director'), quote);
  await expect(page.getByRole('region', { name: 'Primary quote' })).toContainText('Approved');
  await expect(frame.getByRole('row', { name: quote.number })).toContainText('Approved');
});

test('a frame of 640 px shows five lines, and full screen keeps the session and the place', async ({ page }) => {
  const opportunityId = await addCrmOpportunity('On a laptop');
  const lines = ['NM-CLOUD', 'NM-FLOW', 'NM-API', 'NM-WIFI', 'SA-LAP'].map((sku) => ({ sku, quantity: 10 }));
  const quote = await addDraft(opportunityId, { contract_length: 60 }, lines);
  await denyStorage(page);
  const frame = await openOpportunity(page, 'rep', opportunityId, { quoteId: quote.id });
  const framed = lineEditorOn(page, frame);
  await expect(framed.headroom).toContainText('No approval needed');
  // Billing and promotions add a row above the lines.
  await expect(frame.getByText('Billed yearly · Four years or more')).toBeVisible();
  expect((await page.getByTitle('Headroom').boundingBox())!.height).toBe(640);
  const lastLineEnds = await framed
    .cell('SA-LAP', 'net')
    .evaluate((cell) => cell.getBoundingClientRect().bottom + scrollY);
  expect(lastLineEnds).toBeLessThanOrEqual(640);

  await frame.getByRole('textbox', { name: 'Quote discount' }).fill('5');
  const opening = page.context().waitForEvent('page');
  await frame.getByRole('button', { name: 'Full screen' }).click();
  const tab = await opening;
  await expect(tab.getByRole('textbox', { name: 'Quote discount' })).toHaveValue('5');
  await expect(frame.getByRole('dialog')).toContainText('open in another tab');

  await tab.getByRole('button', { name: 'Continue' }).click();
  await expect(tab.getByRole('button', { name: 'Submit' })).toBeVisible();
  await tab.reload();
  await expect(tab.getByRole('button', { name: 'Submit' })).toBeVisible();
  await tab.getByRole('button', { name: 'Exit full screen' }).click({ noWaitAfter: true });
  await expect(frame.getByRole('button', { name: 'Submit' })).toBeVisible();
});
