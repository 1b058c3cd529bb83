import { sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import { downloadedBy } from '../support/downloads.ts';
import { expect, test } from '../support/journey.ts';

test('a bar opens the quotes behind it, whose sum is its figure in the table', async ({ pageAs }) => {
  const page = await pageAs('dealdesk');
  await page.goto('/cpq/report/quotes/ref');
  await page.getByLabel('Region', { exact: true }).selectOption('EMEA');
  await expect(page.getByLabel('Region', { exact: true })).toHaveValue('EMEA');
  await page.getByLabel('Channel').selectOption('T2');
  await expect(page.getByLabel('Channel')).toHaveValue('T2');
  await page.getByRole('button', { name: 'Channel mix' }).click();
  await expect(page.getByRole('tab', { name: 'By quarter' })).toBeVisible();
  await page.getByRole('tab', { name: 'By region' }).click();
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(1);
  await page.locator('.recharts-bar-rectangle path').click();

  const panel = page.getByRole('dialog', { name: 'EMEA' });
  const figure = await panel.getByRole('definition').innerText();
  await panel.getByRole('button', { name: 'Export' }).click();
  const { bytes } = await downloadedBy(page.getByRole('menuitem', { name: 'CSV' }));
  const [, ...lines] = bytes.toString().trim().split('\r\n');
  expect(
    sumDecimals(
      lines.map((line) => line.split(',').at(-1)!),
      2,
    ),
  ).toBe(figure.replaceAll(',', ''));

  await panel.getByRole('link').first().click();
  await expect(page).toHaveURL(/view-quote/);
  await page.goBack();
  await panel.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('switch', { name: 'Table' }).click();
  await expect(page.getByRole('row', { name: /EMEA/ })).toContainText(figure);
});

test('every report draws, with the approval thresholds on the discounts', async ({ pageAs }) => {
  const page = await pageAs('dealdesk');
  await page.goto('/cpq/report/quotes/ref');
  for (const name of ['Price waterfall', 'Approval time', 'Renewals', 'Margin', 'Pipeline', 'Discounts']) {
    await page.getByRole('list', { name: 'Reports' }).getByRole('button', { name }).click();
    await expect(page.getByRole('region', { name }).locator('.recharts-bar-rectangle path').first()).toBeVisible();
  }
  await expect(page.getByText(/Over 10%: Sales director/)).toBeVisible();
});
