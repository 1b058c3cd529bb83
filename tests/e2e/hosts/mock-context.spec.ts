import { CRM_URL } from '../support/addresses.ts';
import { frameOf } from '../support/crm.ts';
import { expect, test } from '../support/journey.ts';

test('a developer creates a deal, edits its account, inspects the launch and shares it', async ({ page }) => {
  const frame = frameOf(page);
  await page.goto(`${CRM_URL}/?user=rep`);
  await page.getByRole('link', { name: 'Load a context' }).click();
  await page.getByLabel('Context as JSON').fill('{\n  "user": "rep"\n  "opportunity": {}\n}');
  await page.getByRole('button', { name: 'Launch' }).click();
  await expect(page.getByRole('alert')).toContainText('line 3, column 3');
  await expect(page.getByLabel('Context as JSON')).toHaveValue(/"opportunity"/);

  const opportunity = {
    Name: 'From a file',
    StageName: 'Proposal',
    CloseDate: '2030-03-31',
    Account: { Name: 'Made-up Mills' },
  };
  const buffer = Buffer.from(`\uFEFF${JSON.stringify({ opportunity })}`);
  await page.getByLabel('Load a file').setInputFiles({ name: 'deal.json', mimeType: 'application/json', buffer });
  await expect(page.getByLabel('Context as JSON')).toHaveValue(/From a file/);
  await page.getByRole('button', { name: 'Launch' }).click();
  await expect(frame.getByText('No quotes yet')).toBeVisible();

  await page.getByRole('link', { name: 'Opportunities' }).click();
  await page.getByRole('link', { name: 'New opportunity' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Mills & more #2');
  await page.locator('[name=AccountId]').selectOption({ label: 'Made-up Mills' });
  await page.getByLabel('Region').selectOption('EMEA');
  await page.getByLabel('M S Percentage').fill('a fifth');
  await page.getByRole('button', { name: 'Save opportunity' }).click();
  await expect(page.getByRole('alert')).toContainText('M_S_Percentage__c');
  await page.getByLabel('M S Percentage').fill('20');
  await page.getByRole('button', { name: 'Save opportunity' }).click();

  await page.getByText('Developer’s panel').click();
  await page.getByRole('link', { name: 'Edit Made-up Mills' }).click();
  await page.getByLabel('Payment Term').selectOption('Net 45');
  await page.getByLabel('Billing Address city').fill('Musterstadt');
  await page.getByRole('button', { name: 'Save account' }).click();

  await page.getByText('Developer’s panel').click();
  await page.getByRole('link', { name: 'Inspect and share this launch' }).click();
  await expect(page.getByRole('region', { name: 'Signed request' })).toContainText('"email": "rep@example.com"');
  const mapped = page.getByRole('region', { name: 'Mapped result' });
  await expect(mapped.getByRole('row', { name: 'payment_term_days' })).toContainText('45');
  await expect(mapped.getByRole('row', { name: 'account_billing_address' })).toContainText('Musterstadt');
  await expect(mapped.getByRole('row', { name: 'contract_start_date' })).toContainText('Asks the seller');

  const link = await page.getByLabel('Link to this launch').inputValue();
  await page.goto(`${CRM_URL}/?user=director`);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Mills & more #2' })).toBeVisible();
  await expect(frame.getByText('Robin Sample')).toBeVisible();
});
