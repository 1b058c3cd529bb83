import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { quotePath } from '../../../src/core/quote/paths.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { lineEditorOn, startDraft } from '../support/line-editor.ts';
import { choose, confirm, press } from '../support/screens.ts';

test('products are picked by keyboard and by family, and a broken rule offers its remedy', async ({ pageAs }) => {
  const rep = await apiAs('rep');
  const opportunity_id = OPPORTUNITY_IDS.directNorthAmerica;

  const quote = await rep.call(createQuote, {
    opportunity_id,
    fields: { deal_type: 'NB' },
  });
  const page = await pageAs('rep');
  await page.goto(quotePath(quote));

  await page.getByRole('button', { name: 'Add products' }).first().click();
  await expect(page.getByLabel('Search products')).toBeFocused();
  await page.keyboard.type('sandbox');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The file sandbox runs on Threat Detection.')).toBeVisible();
  await page.getByRole('button', { name: 'Add Threat Detection Core' }).click();
  await expect(page.getByText('The file sandbox runs on Threat Detection.')).toBeHidden();

  await page.getByRole('button', { name: 'Add products' }).first().click();
  await page.getByRole('button', { name: /^Training/ }).click();
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(2);
  await page.getByLabel('Search products').focus();
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('row', { name: /TD-SANDBOX|TD-CORE|TR-ADMIN|TR-ANALYST/ })).toHaveCount(4);
});

test('support is added back, an empty bulk quantity is refused, and an ELA keeps the length', async ({ pageAs }) => {
  const page = await pageAs('rep');
  const lines = lineEditorOn(page);
  await page.goto((await startDraft([{ sku: 'NM-APP-300', quantity: 2 }])).path);
  await lines.addProduct('SUP-STD');

  await lines.cell('NM-APP-300', 'product').click();
  await choose(page, 'Selected lines', 'Change a value');
  await page.getByRole('dialog').getByLabel('Change').selectOption('quantity');
  await press(page, 'Apply');
  await expect(page.getByRole('dialog')).toContainText('Enter a quantity, or 0 for none.');
  await confirm(page, 'Cancel');

  await press(page, 'Edit details');
  await page.getByLabel('Quote type').selectOption('ELA');
  await page.mouse.click(100, 600);
  await press(page, 'Keep editing');
  await expect(page.getByRole('dialog', { name: 'Quote details' })).toBeFocused();
  await expect(page.getByLabel('Length in months')).toHaveValue('12');
});
