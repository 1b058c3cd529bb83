import { configIn, zipOf } from '../../support/config-files.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { downloadedBy } from '../support/downloads.ts';
import { expect, test } from '../support/journey.ts';
import { confirm, press } from '../support/screens.ts';

test('an admin exports, brings in another installation’s changes, backtests them and applies them', async ({
  pageAs,
}) => {
  const page = await pageAs('dealdesk');
  await page.goto('/admin/promote-configuration');
  const config = configIn((await downloadedBy(page.getByRole('button', { name: 'Export', exact: true }))).bytes);
  const bringIn = () =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'staging.zip', mimeType: 'application/zip', buffer: zipOf(config) });
  await bringIn();
  await expect(page.getByText('Nothing differs between staging.zip')).toBeVisible();

  for (const test of config['approval-rules'].rules[0].condition.conditions) test.value = '7.5';
  config.promotions.push({ ...config.promotions[0], name: 'Spring offer' });
  config['approval-rules'].sku_approvals.push({ sku: 'NOT-HERE', group: 'Legal' });
  await bringIn();
  await expect(page.getByText('the product "NOT-HERE", which this installation lacks')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Apply' })).toBeHidden();

  config['approval-rules'].sku_approvals.pop();
  await bringIn();
  await expect(page.getByRole('heading', { name: 'staging.zip would make 2 changes' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Approval rules' })).toContainText('7.50%');
  await press(page, 'Backtest the incoming rules on the last year');
  await expect(page.getByText("with today's approvers")).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Apply');
  await confirm(page, 'Apply');
  await expect(page.getByText('Nothing differs between staging.zip')).toBeVisible();
  await page.getByRole('link', { name: 'Promotions' }).click();
  await expect(page.getByRole('row', { name: /Spring offer/ })).toBeVisible();
});
