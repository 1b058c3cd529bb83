import { readFileSync } from 'node:fs';
import { findProducts } from '../../../src/core/reference/catalog/operations.ts';
import { apiAs, expect, test } from '../support/journey.ts';

const YEAR = new Date().getUTCFullYear() + 1;

/** The sample, moved to next year so that it can always be scheduled. */
function sample(name: string) {
  const text = readFileSync(`tests/fixtures/price-lists/${name}`, 'latin1').replaceAll('2027', String(YEAR));
  return { name, mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') };
}

test('a price list from a German Excel is reviewed, scheduled and withdrawn', async ({ pageAs }) => {
  const page = await pageAs('catalog');
  await page.goto('/commcat/skupricing/ref');
  await page.locator('input[type=file]').setInputFiles(sample('german-excel.csv'));

  const changes = page.getByRole('table', { name: 'Changes' });
  await expect(changes.getByRole('row', { name: /00417/ })).toContainText(`1,200.001,250.00+4.2%15-Apr-${YEAR}`);
  await expect(changes.getByRole('row', { name: /SA-DEV-S/ })).toContainText('Tiers kept');
  await expect(page.getByRole('region', { name: 'Draft quotes affected' })).toBeVisible();
  await page.getByRole('button', { name: 'Schedule' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Schedule' }).click();
  await expect(page.getByText('Each price starts by itself')).toBeVisible();
  const [today] = await (await apiAs('rep')).call(findProducts, { skus: ['00417'], currency: 'EUR' });
  expect(today!.product!.list_price).toBe('1200.00');

  const viewer = await pageAs('viewer');
  await viewer.goto('/commcat/grid/catalog/ref?q=00417');
  await viewer.getByRole('button', { name: 'Details' }).click();
  await expect(
    viewer.getByRole('table', { name: 'Prices of 00417' }).getByRole('row', { name: /Scheduled/ }),
  ).toContainText('1,250.00');
  await expect(viewer.getByRole('button', { name: 'Set a price' })).toBeHidden();

  await page.getByRole('button', { name: 'Withdraw' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(page.getByText('had not started were withdrawn')).toBeVisible();
});

test('an ambiguous date is asked about before anything can be scheduled', async ({ pageAs }) => {
  const page = await pageAs('catalog');
  await page.goto('/commcat/skupricing/ref');
  await page.locator('input[type=file]').setInputFiles(sample('ambiguous-date.csv'));
  await expect(page.getByText(/in cell E2 can mean/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await page.getByRole('radio', { name: /Day first/ }).click();
  await expect(page.getByRole('table', { name: 'Changes' })).toContainText(`03-Apr-${YEAR}`);
  await page.getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByRole('tab', { name: 'Imported lists', selected: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'ambiguous-date.csv' })).toBeHidden();
});

test('a product is created in a new family, priced with a tier and retired', async ({ pageAs }) => {
  const page = await pageAs('catalog');
  const dialog = page.getByRole('dialog');
  await page.goto('/commcat/producthierarchy/ref?portfolio=Monitoring');
  await page.getByRole('button', { name: 'Actions for families' }).click();
  await page.getByRole('menuitem', { name: 'New family' }).click();
  await dialog.getByLabel('Name').fill('Probes');
  await dialog.getByRole('button', { name: 'Save' }).click();

  await page.getByRole('button', { name: 'New product' }).click();
  await dialog.getByLabel('SKU').fill('PROBE-1');
  await dialog.getByLabel('Name').fill('Latency probe');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('list', { name: 'Products' })).toHaveText('Latency probe PROBE-1');

  await page.getByRole('button', { name: 'Set a price' }).click();
  await dialog.getByLabel('List price').fill('99.5');
  await dialog.getByLabel('Volume tiers').selectOption('SLAB');
  await dialog.getByLabel('From quantity').fill('10');
  await dialog.getByRole('textbox', { name: 'Discount' }).fill('5');
  await dialog.getByRole('button', { name: 'Set from today' }).click();
  await expect(page.getByRole('row', { name: /99.50/ })).toContainText('Slab: 5% off from 10');

  await page.getByRole('button', { name: 'Retire' }).click();
  await expect(dialog).toContainText('No draft quote is affected.');
  await dialog.getByRole('button', { name: 'Retire' }).click();
  await expect(page.getByRole('button', { name: 'Put back on sale' })).toBeVisible();
});
