import type { FrameLocator, Page } from '@playwright/test';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { STOCK_OPPORTUNITY_IDS } from '../../../mocks/demo/company/stock-org.ts';
import { getCrmMapping, saveCrmMapping } from '../../../src/core/features/crm/admin-operations.ts';
import { DEFAULT_MAPPING } from '../../../src/core/features/crm/mapping.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { CRM_URL } from '../support/addresses.ts';
import { addDraft, frameOf, openOpportunity } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test.use({ mockOrg: 'stock' });

const click = (where: FrameLocator | Page, name: string) => where.getByRole('button', { name, exact: true }).click();
const region = (page: Page, name: string) => page.getByRole('region', { name });

test('a seller gives 15% off, the region’s director approves, and the record page follows without a reload', async ({
  page,
  pageAs,
}) => {
  const frame = await openOpportunity(page, 'rep', STOCK_OPPORTUNITY_IDS.australia);
  let reloads = 0;
  page.on('load', () => reloads++);
  await click(frame, 'New quote');
  await expect(frame.getByLabel('Contracting entity')).toHaveValue('LTD');
  await click(frame, 'Create quote');
  await click(frame, 'Add products');
  await frame.getByLabel('Search products').fill('NM-CLOUD');
  await frame.getByRole('checkbox', { name: /^NM-CLOUD / }).check();
  await frame.getByRole('button', { name: /^Add 1/ }).click();
  await frame.getByRole('textbox', { name: 'Quote discount' }).fill('15');
  await expect(frame.locator('[data-figure=Net]')).toHaveText('$1,020.00');
  await click(frame, 'Continue');
  await click(frame, 'Submit');
  await click(frame, 'Submit for approval');
  await expect(frame.getByText('Pending Approval').first()).toBeVisible();
  const number = /Q-\d+/.exec(await frame.getByText(/Q-\d+, revision 1/).innerText())![0];

  // This director covers APJ alone, which follows from the account's address in Australia.
  const director = await pageAs('director2');
  await director.goto('/');
  await director.getByRole('link', { name: number }).click();
  await click(director, 'Approve');
  await expect(director.getByText('You approved for Sales director')).toBeVisible();

  await page.bringToFront();
  await expect(region(page, 'Highlights')).toContainText('$1,020.00');
  await expect(region(page, 'Primary quote')).toContainText('Approved');
  await expect(frame.getByRole('button', { name: 'Send link' })).toBeVisible();
  await expect(frame.getByText('Pending Approval')).toHaveCount(0);
  await expect(region(page, 'Files').getByRole('link')).toContainText('.pdf');
  expect(reloads).toBe(0);
});

test('a seller is asked for a region that the account’s address does not give', async ({ page }) => {
  const frame = await openOpportunity(page, 'rep', STOCK_OPPORTUNITY_IDS.noCountry, { action: 'create' });
  await click(frame, 'Choose region');
  await frame.getByRole('dialog').getByLabel('Region').selectOption('EMEA');
  await click(frame, 'Use this region');
  await expect(frame.getByText('This deal’s region is EMEA')).toBeVisible();
  await expect(frame.getByLabel('Contracting entity')).toHaveValue('GMBH');
});

test('a seller who opens a colleague’s opportunity is told why no quote is shown', async ({ page }) => {
  const frame = await openOpportunity(page, 'rep2', STOCK_OPPORTUNITY_IDS.unitedStates);
  await expect(frame.getByText('You cannot quote on this opportunity')).toBeVisible();
  await expect(frame.getByText('No quotes yet')).toBeHidden();
});

test('a sync that one of Salesforce’s own quotes has stopped goes through after Stop Sync', async ({ page }) => {
  const { id: quoteId } = await addDraft(STOCK_OPPORTUNITY_IDS.syncedQuote);
  const frame = await openOpportunity(page, 'rep', STOCK_OPPORTUNITY_IDS.syncedQuote, { quoteId });
  await expect(frame.getByRole('button', { name: 'Sync failed' })).toBeVisible();
  await page.getByText('Developer’s panel').click();
  await click(page, 'Stop Sync');

  await openOpportunity(page, 'rep', STOCK_OPPORTUNITY_IDS.syncedQuote, { quoteId });
  await click(frame, 'Sync failed');
  await click(frame, 'Retry');
  await expect(region(page, 'Highlights')).toContainText('$12,000.00');
});

test('a developer gives a new deal a reseller through its partner records, and takes it away again', async ({
  page,
}) => {
  const channel = frameOf(page).getByLabel('Sales channel');
  const partners = region(page, 'Partners');
  await page.goto(`${CRM_URL}/?user=rep`);
  await page.getByRole('link', { name: 'New opportunity' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Through a reseller');
  await partners.getByLabel('Account').first().selectOption(DEMO_ACCOUNTS.reseller.id);
  await partners.getByLabel('Role').first().selectOption('VAR/Reseller');
  await click(page, 'Save opportunity');
  await page.getByRole('link', { name: 'New quote' }).click();
  await expect(channel).toHaveValue('T1');

  await page.getByText('Developer’s panel').click();
  await page.getByRole('link', { name: 'Edit the opportunity' }).click();
  await partners.getByLabel('Account').first().selectOption('None');
  await click(page, 'Save opportunity');
  await page.getByRole('link', { name: 'New quote' }).click();
  await expect(channel).toHaveValue('DIRECT');
});

test('an admin confirms the proposed mapping, tests it, and chooses a stage', async ({ pageAs }) => {
  const it = await apiAs('it');
  const { version, mapping } = await it.call(getCrmMapping, {});
  const unfitted = {
    ...mapping,
    inbound: { ...mapping.inbound, contract_start_date: null, partner_account_id: null },
    value_maps: DEFAULT_MAPPING.value_maps,
  };
  await it.call(saveCrmMapping, { version, mapping: unfitted });

  const page = await pageAs('it');
  await page.goto('/admin/sfdc?tab=proposal');
  await expect(page.getByRole('row', { name: /New Customer/ })).toContainText('New Business');
  await expect(page.getByRole('row', { name: /Contract start date/ })).toContainText('From Close Date');
  await expectAccessible(page);
  await click(page, 'Confirm mapping');
  await expect(page.getByText('The saved mapping fits the org')).toBeVisible();

  await page.getByRole('tab', { name: 'Connection' }).click();
  await click(page, 'Test connection');
  await expect(page.getByRole('row', { name: /Fields read/ })).toContainText('Passed');
  await expect(page.getByRole('row', { name: /Writing a quote/ })).toContainText('Passed');

  await page.getByRole('tab', { name: 'Write-back' }).click();
  await page.getByLabel('Stage on acceptance').selectOption('Negotiation/Review');
  await expect(page.getByText('Opportunities of the record type Renewal do not have this stage')).toBeVisible();
  await expectAccessible(page);
  await click(page, 'Save mapping');
  await expect.poll(async () => (await it.call(getCrmMapping, {})).mapping.accepted_stage).toBe('Negotiation/Review');
});
