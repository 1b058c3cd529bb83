import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { openOpportunity } from '../support/crm.ts';
import { expect, test } from '../support/journey.ts';
import { lineEditorOn, startDraft } from '../support/line-editor.ts';

test('a seller sizes an appliance inside the CRM, reconfigures it, undoes that and copies it', async ({ page }) => {
  const frame = await openOpportunity(page, 'rep', OPPORTUNITY_IDS.twoTierEmea, { action: 'create' });
  await frame.getByRole('button', { name: /^Create/ }).click();
  const { cell, enter, saved } = lineEditorOn(page, frame);
  const dialog = frame.getByRole('dialog');
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  const price = dialog.getByRole('status', { name: 'Price' });

  await frame.getByRole('button', { name: 'Add products' }).click();
  await frame.getByLabel('Search products').fill('NM-APP');
  await dialog.getByRole('checkbox', { name: 'NM-APP-300' }).check();
  await dialog.getByLabel('Quantity of NM-APP-300').fill('2');
  await press('Add 1 product');

  await expect(dialog.getByRole('radio', { name: 'AC power supply' })).toBeChecked();
  await expect(dialog).toContainText('No approval needed');
  const opening = await price.innerText();
  await dialog.getByRole('checkbox', { name: '10G card' }).check();
  await expect(price).not.toHaveText(opening, { useInnerText: true });
  await expect(dialog.getByRole('checkbox', { name: '1G card' })).toBeDisabled();
  await dialog.getByLabel('Quantity of AC power supply').fill('9');
  await expect(dialog.getByRole('alert')).toHaveText('The quantity of AC power supply must be 1 to 2.');
  await dialog.getByRole('checkbox', { name: 'Flow Analytics' }).focus();
  await expect(dialog.getByRole('list', { name: 'Capacity' })).toBeInViewport();
  await expectAccessible(page);

  await press('Size it');
  await dialog.getByLabel('Throughput, in Gbit/s').fill('20');
  await dialog.getByLabel('Redundant power').check();
  await press('Use Network appliance 600');
  await press('Add to quote');
  await expect(cell('NM-PSU-', 'quantity')).toHaveText('4');
  await enter('NM-APP-600', 'quantity', '3');
  await expect(cell('NM-PSU-', 'quantity')).toHaveText('6');

  await frame.getByRole('button', { name: 'Add Redundant power supply' }).click();
  await expect(dialog.getByRole('checkbox', { name: 'Redundant power supply' })).toBeChecked();
  await press('Save');
  await expect(cell('00435', 'quantity')).toHaveText('3');
  await frame.getByRole('button', { name: 'Undo' }).click();
  await expect(cell('00435', 'quantity')).toHaveCount(0);

  await cell('NM-APP-600', 'product').click({ modifiers: ['Control'] });
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  // The appliance, its support, its power supplies and the rails. Size it leaves out optional extras that cost money.
  await press('Add 4 lines');
  await expect(frame.getByText(/^8 lines/)).toBeVisible();
  await saved();
});

test('a refused quantity is not saved, and a colleague’s options are not overwritten unasked', async ({ pageAs }) => {
  const { path } = await startDraft([{ sku: 'NM-APP-600', quantity: 1 }]);
  const [ann, bob] = [await pageAs('rep'), await pageAs('dealdesk')];
  for (const [page, option] of [
    [ann, 'Flow Analytics'],
    [bob, '1G card'],
  ] as const) {
    await page.goto(path);
    await lineEditorOn(page).cell('NM-APP-600', 'product').click();
    await page.getByRole('button', { name: 'Selected lines' }).click();
    await page.getByRole('menuitem', { name: 'Configure' }).click();
    await page.getByRole('checkbox', { name: option }).check();
  }
  const [save, quantity] = [ann.getByRole('button', { name: 'Save' }), ann.getByLabel('Quantity of Flow Analytics')];
  await quantity.clear();
  await quantity.pressSequentially('400');
  await save.click();
  await expect(quantity).toBeFocused();
  await expect(quantity).toHaveValue('400');

  await bob.getByRole('button', { name: 'Save' }).click();
  await expect(ann.getByRole('group', { name: 'Changed by someone else' })).toContainText('1 × NM-CARD-1G');
  await expect(save).toBeDisabled();
  await ann.getByRole('button', { name: 'Use theirs' }).click();
  await ann.getByRole('checkbox', { name: 'Flow Analytics' }).check();
  await save.click();
  const { cell, saved } = lineEditorOn(ann);
  await expect(cell('NM-FLOW', 'quantity')).toHaveText('1');
  await expect(cell('NM-CARD-1G', 'quantity')).toHaveText('1');
  await saved();
});

test('an option’s caption names the promotion’s discount when that is larger than the bundle’s', async ({ pageAs }) => {
  const page = await pageAs('rep');
  await page.goto((await startDraft()).path);
  const { cell, saved } = lineEditorOn(page);
  await page.getByRole('button', { name: 'Add products' }).click();
  await page.getByLabel('Search products').fill('NM-APP-300');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add to quote' }).click();
  await expect(cell('NM-CLOUD', 'product')).toContainText('Less 10%');
  await page.getByRole('button', { name: 'Edit details' }).click();
  await page.getByLabel('Promotion code').fill('CLOUD15');
  await page.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect(cell('NM-CLOUD', 'product')).toContainText('Less 15%');
  await saved();
});
