import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';

const SKUS = ['NM-WIFI', 'sa-posture', '422', 'NM-FLOW'];

test('deal desk pastes 300 lines from a German spreadsheet, and makes the total exactly 250,000', async ({
  pageAs,
}) => {
  const { id, path } = await startDraft();
  const page = await pageAs('dealdesk');
  await page.goto(path);
  const { grid, cell, figure, paste, saved } = lineEditorOn(page);
  await expect(page.getByText('No products yet')).toBeVisible();

  const rows = Array.from({ length: 299 }, (_, index) => `${SKUS[index % 4]}\t${(index % 7) + 1}\t\t`);
  await paste(
    [
      'Artikelnummer\tMenge\tRabatt\tPreis',
      'NM-CLOUD\t3\t13,75\t1.250,00',
      'NM-CLOWD\t1\t\t',
      'NM-API\tzwei\t\t',
      ...rows,
    ].join('\r\n'),
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('table', { name: 'Problems' }).getByRole('row')).toContainText([
    /Cell A3.*NM-CLOWD/,
    /Cell B4.*zwei/,
  ]);
  await expect(dialog.getByRole('button', { name: 'Add 300 lines' })).toBeDisabled();
  await dialog.getByLabel('Leave out the rows with a problem').check();
  await dialog.getByRole('button', { name: 'Add 300 lines' }).click();
  await expect(cell('NM-CLOUD', 'net')).toHaveText('3,234.38');
  await expect(grid).toHaveAttribute('aria-rowcount', '301');
  expect(await grid.getByRole('row').count()).toBeLessThan(30);

  await cell('NM-WIFI', 'quantity').click();
  await paste('11\n1.200\n');
  await expect(cell('SA-POSTURE', 'quantity')).toHaveText('1,200');

  await page.getByRole('button', { name: 'Set the total' }).click();
  await dialog.getByLabel('Total', { exact: true }).fill('9,000,000');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('must be at most');
  await dialog.getByLabel('Total', { exact: true }).fill('250,000');
  await page.keyboard.press('Enter');
  await expect(figure('Net')).toHaveText('$250,000.00');
  await saved();
  const stored = await (await apiAs('dealdesk')).call(getQuote, { id });
  expect(priceQuote(toPricingInput({ ...stored, fields: stored.quote.fields })).totals.net).toBe('250000.00');
  await expect(page.getByRole('region', { name: 'Margin', exact: true })).toContainText('%');
});

test('a seller imports a file, then changes the currency and is asked about the hand-entered price', async ({
  pageAs,
}) => {
  const { path } = await startDraft();
  const page = await pageAs('rep');
  await page.goto(path);
  const { cell, figure } = lineEditorOn(page);
  await page.getByRole('button', { name: 'Import' }).click();
  const buffer = Buffer.from('SKU;Qty;Unit price\nNM-APP-300;1;\nNM-CLOUD;2;1.050\n');
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'lines.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Decimal comma').check();
  await page.getByRole('button', { name: 'Add 3 lines' }).click();
  await expect(figure('Net')).toHaveText('$13,500.00');

  await page.getByRole('button', { name: 'Edit details' }).click();
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect(page.getByText('NM-CLOUD at 1,050.00 USD')).toBeVisible();
  await page.getByLabel('Use the EUR price list').check();
  await page.getByRole('button', { name: 'Change', exact: true }).click();
  await expect(cell('NM-CLOUD', 'unit_list_price')).toHaveText('1,100.00');
  await expect(figure('Net')).toHaveText('€12,688.00');
});
