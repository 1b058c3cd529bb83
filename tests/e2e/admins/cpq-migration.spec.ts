import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { expect, test } from '../support/journey.ts';
import { confirm, press } from '../support/screens.ts';

const EXPORT = 'tests/fixtures/cpq-export';

async function readOrg(page: Page) {
  await page.goto('/commcat/cpq-import');
  await press(page, 'Read the connected org');
}

async function apply(page: Page, imported: string) {
  await expect(page.getByText(`Applying adds or updates ${imported}.`)).toBeVisible();
  await press(page, 'Apply');
  await confirm(page, 'Apply');
  await expect(page.getByText(`Imported ${imported}.`)).toBeVisible();
}

test('a company moves its catalog and its deals from the connected org', async ({ pageAs }) => {
  const page = await pageAs('catalog');
  await readOrg(page);
  await expect(page.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await page.getByLabel('Which price book').selectOption('Standard Price Book');
  await page.getByLabel('The code EDGE-SETUP is on 2 products').selectOption('separate');
  await press(page, 'Update the preview');
  await expect(page.getByText('Applying adds')).toBeVisible();
  await page.getByRole('button', { name: 'Price rules: left out' }).click();
  await expect(page.getByRole('row', { name: /Loyalty price/ })).toContainText('no rules that write to fields');
  await press(page, 'Close');
  await apply(page, '16 products, 29 prices and 1 bundle');
  await page.goto('/commcat/bundles/EDGE-GW/ref');
  await expect(page.getByRole('heading', { name: 'Edge gateway' }).first()).toBeVisible();

  const dealDesk = await pageAs('dealdesk');
  await readOrg(dealDesk);
  await expect(dealDesk.getByText('agree to the cent on 9 of 10 quote lines')).toBeVisible();
  await expect(dealDesk.getByRole('row', { name: /QL-0010/ })).toContainText('Regular price1,500.00 USD1,800.00 USD');
  await apply(dealDesk, '5 costs, 2 contracts and 2 quotes');
  await dealDesk.goto(`/cpq/account/${DEMO_ACCOUNTS.sampleton.id}/ref`);
  await expect(dealDesk.getByText('00000101').first()).toBeVisible();

  await readOrg(page);
  await expect(page.getByText('There is nothing new to import.')).toBeVisible();
});

test('an export that lacks a file is completed and applied', async ({ pageAs }) => {
  const page = await pageAs('admin');
  await page.goto('/commcat/cpq-import');
  const paths = readdirSync(EXPORT).map((name) => `${EXPORT}/${name}`);
  await page.locator('input[type=file]').setInputFiles(paths.filter((path) => !path.includes('PricebookEntry')));
  await expect(page.getByRole('table', { name: 'Problems' })).toContainText('PricebookEntry.csv is missing.');
  await expect(page.getByRole('button', { name: 'Apply' })).toBeDisabled();

  await page.locator('input[type=file]').setInputFiles(`${EXPORT}/PricebookEntry.csv`);
  await expect(page.getByText('Answer 1 question')).toBeVisible();
  await page.getByLabel('Which currency').selectOption('USD');
  await press(page, 'Update the preview');
  await apply(page, '4 products, 4 prices and 1 bundle');
});
