import type { Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import { addDays, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { pdfText } from '../../support/documents.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { draftAtClauses, sendLink, takeSteps } from '../support/documents.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, test } from '../support/journey.ts';

// 100 × 2,000.00, less the exception's 28%, less the distributor's 5%.
const TOTALS = { CUSTOMER: '200,000.00', RESELLER: '144,000.00', DISTRIBUTOR: '136,800.00' };

async function grant(ops: Page, name: string) {
  const today = dateIn(new Date().toISOString());
  await ops.getByRole('button', { name: 'Grant exception' }).click();
  const dialog = ops.getByRole('dialog');
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByRole('combobox', { name: 'Partner' }).pressSequentially('Beispiel');
  await ops.getByRole('listbox').getByRole('option', { name: DEMO_RESELLER.name }).click();
  await dialog.getByLabel('Covers').selectOption({ label: 'One SKU' });
  // Filling a field is like pasting into it: no key is pressed before Enter.
  const sku = dialog.getByRole('combobox', { name: 'SKU' });
  await sku.fill('sa-guest');
  await sku.press('Enter');
  await expect(sku).toHaveValue(/SA-GUEST/);
  await dialog.getByLabel('Discount').fill('28');
  await dialog.getByLabel('First day').fill(addDays(today, -1));
  await dialog.getByLabel('Last day').fill(addDays(today, 30));
  await dialog.getByLabel('Reason').fill('Displacing a competitor');
  await dialog.getByRole('button', { name: 'Grant' }).click();
}

test('commercial operations grants an exception, and each party is sent only its own price', async ({ pageAs }) => {
  const ops = await pageAs('ops');
  const row = ops.getByRole('row', { name: /Guest portal push/ });

  await test.step('a dated exception is granted, and an overlapping one refused', async () => {
    await ops.goto('/policy/manage-partner-exception/all/ref');
    await grant(ops, 'Guest portal push');
    await expect(row).toContainText('Active');
    await expectAccessible(ops);
    await grant(ops, 'Second push');
    await expect(ops.getByRole('dialog').getByRole('alert')).toContainText('This overlaps "Guest portal push"');
    await ops.getByRole('button', { name: 'Cancel' }).click();
  });

  const api = await apiAs('channel');
  const quote = await draftAtClauses(api, OPPORTUNITY_IDS.twoTierEmea, [
    { sku: 'SA-GUEST', quantity: 100, unit_list_price: '2000' },
  ]);
  const manager = await pageAs('channel');

  await test.step('the quote needs no approval, and its waterfall names the exception', async () => {
    await manager.goto(`/cpq/terms-condition/${quote.id}/STANDARD`);
    await manager.getByRole('button', { name: 'Submit' }).click();
    await expect(manager.getByRole('button', { name: 'Send link' })).toBeVisible();
    await manager.getByRole('table', { name: 'Lines' }).getByRole('button', { name: TOTALS.DISTRIBUTOR }).click();
    await expect(manager.getByLabel('Waterfall').first()).toContainText('Partner exception: Guest portal push');
    await manager.keyboard.press('Escape');
  });

  await test.step('the customer, the reseller and the distributor each read their own price', async () => {
    const reader = await pageAs(null);
    for (const [audience, own] of Object.entries(TOTALS)) {
      await reader.goto((await sendLink(manager, audience)).url);
      await expect(reader.getByRole('main')).toContainText(`€${own}`);
      await expect(reader.getByRole('button', { name: 'Accept', exact: true })).toHaveCount(
        audience === 'DISTRIBUTOR' ? 1 : 0,
      );
      const pdf = await downloadedBy(reader.getByRole('button', { name: 'Download PDF' }));
      for (const text of [await pdfText(pdf.bytes), await reader.getByRole('main').innerText()]) {
        expect(Object.values(TOTALS).filter((total) => text.includes(total))).toEqual([own]);
      }
    }
  });

  await test.step("the reseller's own user sees nothing of the distributor's price", async () => {
    const partner = await pageAs('partner');
    await partner.goto(`/cpq/quote-summary/${quote.id}/STANDARD`);
    await expect(partner.getByRole('button', { name: /^Download .* PDF$/ })).toHaveCount(2);
    await expect(partner.getByRole('main')).toContainText(TOTALS.RESELLER);
    await expect(partner.getByRole('main')).not.toContainText(TOTALS.DISTRIBUTOR);
    await expect(partner.getByText('The distributor accepts this quote')).toBeVisible();
  });

  await row.getByRole('button', { name: /^Actions/ }).click();
  await ops.getByRole('menuitem', { name: 'Withdraw' }).click();
  await ops.getByLabel('Reason').fill('The campaign is over');
  await ops.getByRole('button', { name: 'Withdraw' }).click();
  await expect(row).toContainText('Withdrawn');
  await takeSteps(api, quote.id, 'archive');
});
