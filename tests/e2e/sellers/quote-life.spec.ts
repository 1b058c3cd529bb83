import type { Page } from '@playwright/test';
import { quotePath } from '../../../src/core/quote/paths.ts';
import { getProduct, saveProduct, setPrice } from '../../../src/core/reference/catalog/admin-operations.ts';
import { tableFile } from '../../../src/server/foundation/spreadsheets/table-file.ts';
import { edit } from '../../support/approvals.ts';
import { addCrmOpportunity, addDraft, crmOpportunities } from '../support/crm.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';
import { choose, confirm, press } from '../support/screens.ts';

const expectStatus = (page: Page, status: string) =>
  expect(page.getByRole('group', { name: 'Status' })).toContainText(status);

test('a quote is issued as budgetary, revised, recalled, ordered, booked, copied and archived', async ({ pageAs }) => {
  const quote = await addDraft(await addCrmOpportunity('A whole life'));
  const page = await pageAs('rep');
  async function take(action: string, status: string) {
    await choose(page, 'More', action);
    await confirm(page, action);
    await expectStatus(page, status);
  }
  async function submitAt(discount: string, status: string) {
    await page.getByLabel('Quote discount').fill(discount);
    await press(page, 'Continue');
    await press(page, 'Submit');
    if (status === 'Pending Approval') await press(page, 'Submit for approval');
    await expectStatus(page, status);
  }

  await page.goto(quotePath(quote));
  await take('Issue as budgetary', 'Budgetary');
  await expect(page.getByRole('button', { name: 'Send link' })).toBeVisible();
  await take('Revise', 'Incomplete');
  await submitAt('15', 'Pending Approval');
  await take('Recall', 'revision 3');
  await submitAt('10', 'Approved');

  await page.getByRole('tab', { name: 'Comments' }).click();
  await page.getByLabel('New comment').fill('The order is <b>on its way</b>.');
  await press(page, 'Add comment');
  await expect(page.getByRole('list', { name: 'Comments' })).toContainText('The order is <b>on its way</b>.');
  await page.getByRole('tab', { name: 'Attachments' }).click();
  const buffer = Buffer.from('PO-77');
  await page.locator('input[type=file]').setInputFiles({ name: 'order.txt', mimeType: 'text/plain', buffer });
  expect((await downloadedBy(page.getByRole('button', { name: 'order.txt', exact: true }))).bytes).toEqual(buffer);

  await choose(page, 'More', 'Record purchase order');
  await page.getByLabel('Purchase order number').fill('PO-77');
  await confirm(page, 'Record purchase order');
  await expectStatus(page, 'Accepted');

  const desk = await pageAs('dealdesk');
  await desk.goto(page.url());
  await press(desk, 'Book');
  await confirm(desk, 'Book');
  await expectStatus(desk, 'Completed');
  await desk.getByRole('tab', { name: 'History' }).click();
  await expect(desk.getByRole('list', { name: 'History' })).toContainText(
    /Booked.*PO-77.*Attached order.txt.*Recalled/,
  );

  await choose(page, 'More', 'Copy');
  await expectStatus(page, 'revision 1');
  await expect(lineEditorOn(page).figure('Net')).toHaveText('$10,800.00');
  await take('Archive', 'Archived');
  await press(page, 'Restore');
  await expectStatus(page, 'Incomplete');
});

test('a draft takes a moved price and a change to its opportunity', async ({ pageAs }) => {
  const [catalog, sku] = [await apiAs('catalog'), 'NM-MOVING'];
  const { product: model } = await catalog.call(getProduct, { sku: 'NM-API' });
  await catalog.call(saveProduct, { ...model, sku, name: 'Moving target', version: undefined });
  async function priceAt(list_price: string) {
    const { product, today } = await catalog.call(getProduct, { sku });
    await catalog.call(setPrice, { ...product, currency_code: 'USD', effective_from: today, list_price, tiers: null });
  }
  await priceAt('100');
  const Id = await addCrmOpportunity('Moving parts', { Champion__c: 'Jo Doe' });
  const quote = await addDraft(Id, {}, [{ sku, quantity: 10 }]);
  await priceAt('110');
  await (await crmOpportunities()).update({ Id, Champion__c: 'Jo Roe', Amount_To_Be_Renewed__c: 61_500.5 });

  const page = await pageAs('rep');
  await page.goto(quotePath(quote));
  await press(page, 'Review prices');
  await expect(page.getByRole('dialog')).toContainText(/100\.00.*110\.00/);
  await confirm(page, 'Reprice');
  await expect(lineEditorOn(page).figure('Net')).toHaveText('$1,100.00');

  await press(page, 'Review changes');
  await expect(page.getByRole('row', { name: /^Amount to be renewed/ })).toContainText('61,500.50');
  await page.getByRole('checkbox', { name: 'Champion' }).uncheck();
  await confirm(page, 'Take 1 change');
  await expect(page.getByText('The opportunity has changed.')).toBeHidden();
  await choose(page, 'More', 'Show summary');
  await page.getByRole('tab', { name: 'Details' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/61,500\.50.*Jo Doe/);
});

test('hardware from a workbook is split between two addresses, through a mistake and a conflict', async ({
  pageAs,
}) => {
  const draft = await startDraft();
  const page = await pageAs('rep');
  await page.goto(draft.path);
  await press(page, 'Import');
  const { name, content_type, bytes } = await tableFile({
    name: 'lines',
    format: 'xlsx',
    columns: [{ label: 'SKU' }, { label: 'Quantity', type: 'number' }],
    rows: [['00417', 5]],
  });
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: content_type, buffer: Buffer.from(bytes) });
  await confirm(page, 'Add 1 line');
  await press(page, 'Continue');

  await press(page, 'Add a ship-to address');
  const second = page.getByRole('region', { name: 'Ship-to 2' });
  await second.getByLabel('Contact email').fill('jo');
  await expect(second).toContainText('Please enter a valid email address.');
  await second.getByLabel('Contact email').fill('jo@example.com');
  await press(page, 'Continue');
  const refusal = page.getByText('Ship-to 2 needs a street');
  await expect(refusal).toBeVisible();

  await edit(await apiAs('dealdesk'), draft, { type: 'set_fields', fields: { discount_pct: '5' } });
  for (const [label, text] of Object.entries({ Street: '2 Mock Lane', City: 'Sampleton', Country: 'United States' }))
    await second.getByLabel(label).fill(text);
  await page.getByLabel('Units of 00417 to ship-to 1').fill('3');
  await page.getByLabel('Units of 00417 to ship-to 2').fill('2');
  await press(page, 'Continue');
  await expectStatus(page, 'Terms & Conditions');
  await expect(refusal).toBeHidden();
  await choose(page, 'More', 'Show summary');
  await page.getByRole('tab', { name: 'Shipping' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('2 Mock Lane');
});

test('a list is filtered, kept as a view and exported', async ({ pageAs }) => {
  const page = await pageAs('finance');
  await page.goto('/cpq/grid/quotes/ref');
  await press(page, 'Filters');
  await page.getByRole('checkbox', { name: 'APJ' }).check();
  await page.getByRole('checkbox', { name: 'Region', exact: true }).check();
  await confirm(page, 'Apply');
  await choose(page, 'Views', 'Save this view');
  await page.getByRole('textbox', { name: 'Name' }).fill('Asia');
  await confirm(page, 'Save');

  await page.goto('/cpq/grid/quotes/ref');
  await choose(page, 'Views', 'Asia');
  await expect(page.getByRole('table', { name: 'Quotes' }).getByRole('row').nth(1)).toContainText('APJ');
  await press(page, 'Export');
  const { bytes } = await downloadedBy(page.getByRole('menuitem', { name: 'CSV' }));
  const [header, ...rows] = bytes.toString().trim().split('\r\n');
  expect(header).toContain('Region');
  expect(rows.filter((row) => !row.includes(',APJ,'))).toEqual([]);
  await expect(page.getByRole('button', { name: `All ${rows.length}` })).toBeVisible();
  await choose(page, 'Asia', 'Delete the view Asia');
  await expect(page.getByRole('button', { name: 'Views' })).toBeVisible();
});
