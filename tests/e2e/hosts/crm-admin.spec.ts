import type { Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { getCrmMapping, saveCrmMapping } from '../../../src/core/features/crm/admin-operations.ts';
import { DEFAULT_MAPPING } from '../../../src/core/features/crm/mapping.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { addCrmOpportunity, addDraft, openOpportunity } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test.afterAll(async () => {
  const it = await apiAs('it');
  await it.call(saveCrmMapping, { version: (await it.call(getCrmMapping, {})).version, mapping: DEFAULT_MAPPING });
});

async function choose(page: Page, field: string, text: string) {
  await page.getByRole('combobox', { name: field }).fill('');
  await page.getByRole('combobox', { name: field }).pressSequentially(text);
  await page.getByRole('listbox').getByRole('option', { name: text }).first().click();
}

test('an admin tests the connection, changes the mapping and previews it', async ({ pageAs, page: crm }) => {
  const page = await pageAs('it');
  await page.goto('/admin/sfdc');
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByRole('row', { name: /Sign-in/ })).toContainText('Signed in as Headroom Integration');
  await expect(page.getByRole('row', { name: /Fields written/ })).toContainText('Passed');

  await page.getByRole('tab', { name: 'Field mapping' }).click();
  await page
    .getByRole('table', { name: 'Fields read' })
    .getByRole('button', { name: 'Change Contract start date' })
    .click();
  await choose(page, 'Salesforce field', 'Close Date');
  // The page has scrolled to reach that row.
  await expect(page.locator('header').first()).toBeInViewport();
  await page.getByRole('button', { name: 'Use', exact: true }).click();

  await page.getByRole('tab', { name: 'Value maps' }).click();
  const entities = page.getByRole('region', { name: 'Region to entity' });
  await expect(entities).toContainText('“Polar”');
  await entities.getByRole('button', { name: 'Add value' }).click();
  await page.getByLabel('Contracting entity').selectOption('Examplar Networks Ltd');
  await page.getByRole('button', { name: 'Use', exact: true }).click();

  await page.getByRole('tab', { name: 'Preview' }).click();
  await choose(page, 'Opportunity', 'Imaginary Polar');
  await expect(page.getByRole('row', { name: /^Contracting entity/ })).toContainText(/Examplar Networks Ltd.*Changed/);
  await expect(page.getByRole('row', { name: /^Deal type/ })).toContainText('Asks the seller');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save mapping' }).click();
  await expect(page.getByText('The mapping is saved.')).toBeVisible();

  const frame = await openOpportunity(crm, 'rep', OPPORTUNITY_IDS.unknownRegion, { action: 'create' });
  await expect(frame.getByLabel('Contracting entity')).toHaveValue('LTD');
  await expect(frame.getByText('Opportunity › Close Date').first()).toBeVisible();
});

test('an admin finds a failed write-back, mends its cause and retries', async ({ pageAs }) => {
  const quote = await addDraft(await addCrmOpportunity('Left in dollars'), { currency_code: 'EUR' });
  const page = await pageAs('it');
  await page.goto(`/admin/sfdc?tab=log&search=${quote.number}`);
  const latest = page.getByRole('table', { name: 'Syncs' }).getByRole('row').nth(1);
  await expect(latest).toContainText('The quote is in EUR and the opportunity is in USD');
  await expectAccessible(page);

  const opening = page.context().waitForEvent('page');
  await latest.getByRole('link', { name: 'Left in dollars' }).click();
  const crm = await opening;
  await crm.getByText('Developer’s panel').click();
  await crm.getByRole('link', { name: 'Edit the opportunity' }).click();
  await crm.getByLabel('Currency Iso Code').selectOption('EUR');
  await crm.getByRole('button', { name: 'Save opportunity' }).click();
  await expect(crm.getByRole('region', { name: 'Details' })).toContainText('EUR');

  await page.bringToFront();
  await latest.getByRole('button', { name: 'Retry' }).click();
  await expect(latest).toContainText('Synced');
  await crm.reload();
  await expect(crm.getByRole('region', { name: 'Primary quote' })).toContainText(quote.number);
  await expect(crm.getByRole('region', { name: 'Highlights' })).toContainText('€');
});

test('a deal desk account opens from Salesforce only while it is linked', async ({ pageAs, page: crm }) => {
  const frame = await openOpportunity(crm, 'stranger', OPPORTUNITY_IDS.twoTierEmea, { launch: 'no_record' });
  await expect(frame.getByRole('heading')).toHaveText('Headroom does not know you yet');

  const page = await pageAs('admin');
  await page.goto('/admin/sfdc?tab=users');
  await page.getByRole('button', { name: 'Link Sam Nobody' }).click();
  await choose(page, 'Headroom user', 'Dale Standin');
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(page.getByRole('row', { name: /Sam Nobody/ })).toContainText('dealdesk2@example.com');
  await crm.reload();
  await expect(frame.getByRole('heading', { name: 'Quotes', exact: true })).toBeVisible();

  await page.getByRole('button', { name: 'Unlink Sam Nobody' }).click();
  await page.getByRole('button', { name: 'Unlink', exact: true }).click();
  await expect(page.getByRole('row', { name: /Sam Nobody/ })).toContainText('Not linked');
});
