import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { listPromotions, updatePromotion } from '../../../src/core/reference/promotions/operations.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { lineEditorOn, startDraft } from '../support/line-editor.ts';
import { confirm, press } from '../support/screens.ts';

const day = (offset: number) => addDays(new Date().toISOString().slice(0, 10), offset);

test('operations start a promotion, and a seller quotes it with quarterly billing and free months', async ({
  pageAs,
}) => {
  const ops = await pageAs('ops');
  await ops.goto('/policy/promotions');
  await press(ops, 'New promotion');
  await ops.getByLabel('Name').fill('Winter monitoring');
  await ops.getByLabel('Discount').fill('20');
  await ops.getByLabel('Code').fill('winter');
  await ops
    .getByRole('combobox', { name: 'First day' })
    .or(ops.getByRole('textbox', { name: 'First day' }))
    .fill(day(-5));
  await ops
    .getByRole('combobox', { name: 'Last day' })
    .or(ops.getByRole('textbox', { name: 'Last day' }))
    .fill(day(30));
  await press(ops, 'Add condition');
  await ops.getByLabel('Value of Product family').selectOption('Network Monitoring');
  await confirm(ops, 'Save');
  await expect(ops.getByRole('row', { name: /Winter monitoring/ })).toContainText(
    'Product family is Network Monitoring',
  );

  const page = await pageAs('rep');
  await page.goto((await startDraft([{ sku: 'NM-CLOUD', quantity: 10 }])).path);
  const { cell, figure, headroom, saved } = lineEditorOn(page);
  await expect(figure('Net')).toHaveText('$12,000.00');
  await expect(page.getByRole('button', { name: 'Invoice schedule' })).toBeHidden();

  await press(page, 'Edit details');
  await page.getByLabel('Length in months').fill('36');
  await page.getByLabel('Billing', { exact: true }).selectOption('Quarterly');
  await page.getByLabel('Free months').fill('3');
  await page.getByLabel('Promotion code').fill('wintre');
  await press(page, 'Apply');
  await expect(page.getByText('No running promotion has the code WINTRE.').first()).toBeVisible();
  await page.getByLabel('Promotion code').fill('winter');
  await confirm(page, 'Apply');
  await expect(figure('Net')).toHaveText('$26,400.00');
  await expect(page.getByText('Billed quarterly · 3 free months · Winter monitoring: 20.00% off 1 line')).toBeVisible();

  await expect(headroom).toContainText('1.82%');
  await page.getByLabel('Quote discount').fill('1.83');
  await expect(headroom).toContainText('Discount on the whole quote is 10.01%');
  await page.getByLabel('Quote discount').fill('1.82');
  await expect(headroom).not.toContainText('Discount on the whole quote is');

  await press(page, 'Set the total');
  await page.getByLabel('Total', { exact: true }).fill('26,000');
  await confirm(page, 'Apply');
  await expect(figure('Net')).toHaveText('$26,000.00');
  await cell('NM-CLOUD', 'net').click();
  await expect(page.getByLabel('Waterfall', { exact: true })).toContainText('Promotion: Winter monitoring, 20.00%');
  await page.keyboard.press('Escape');

  await press(page, 'Invoice schedule');
  await expect(page.getByRole('table', { name: 'Invoice schedule' }).getByRole('row')).toHaveCount(12);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await saved();

  await press(page, 'Continue');
  await page.getByRole('button', { name: /^Submit/ }).click();
  await page.getByRole('tab', { name: 'Invoices' }).click();
  await expect(page.getByRole('table', { name: 'Invoice schedule' }).getByRole('row')).toHaveCount(12);
});

test('a draft whose promotion has ended offers to reprice', async ({ pageAs }) => {
  const page = await pageAs('rep');
  await page.goto((await startDraft([{ sku: 'NM-CLOUD', quantity: 10 }])).path);
  const { figure, headroom, saved } = lineEditorOn(page);
  await press(page, 'Edit details');
  await page.getByLabel('Promotion code').fill('CLOUD15');
  await confirm(page, 'Apply');
  await expect(figure('Net')).toHaveText('$10,200.00');
  await press(page, 'Undo');
  await expect(figure('Net')).toHaveText('$12,000.00');
  await press(page, 'Redo');
  await expect(figure('Net')).toHaveText('$10,200.00');
  await saved();

  const ops = await apiAs('ops');
  const promotion = (await ops.call(listPromotions, {})).promotions.find(({ code }) => code === 'CLOUD15')!;
  await ops.call(updatePromotion, { ...promotion, ends_on: day(-3) });
  await page.reload();
  await expect(page.getByText('A promotion has ended or changed.')).toBeVisible();
  await expect(headroom).toContainText('Sales director');
  await press(page, 'Review prices');
  await expect(page.getByRole('dialog')).toContainText('Promotion: Move to the cloud');
  await confirm(page, 'Reprice');
  await expect(figure('Net')).toHaveText('$12,000.00');
});
