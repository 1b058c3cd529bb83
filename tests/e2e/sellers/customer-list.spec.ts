import { expect, test } from '../support/journey.ts';
import { lineEditorOn, startDraft } from '../support/line-editor.ts';

test('a seller quotes from a customer’s lists, and a catalog admin corrects what was remembered', async ({
  pageAs,
}) => {
  const page = await pageAs('rep');
  await page.goto((await startDraft()).path);
  const { cell, paste, saved } = lineEditorOn(page);
  const dialog = page.getByRole('dialog');
  await expect(page.getByText('No products yet')).toBeVisible();

  await paste('Part no\tDescription\tQty\nNM-APP600\t\t3\n\tCloud Monitoring\t2\nXR-8800\t\t1\nQ-77\t\t4');
  await expect(dialog.getByRole('row', { name: /XR-8800/ })).toContainText('Remembered');
  await expect(dialog.getByRole('button', { name: 'Add 2 lines' })).toBeDisabled();
  await dialog.getByRole('button', { name: 'Confirm 2 close matches' }).click();
  await dialog.getByLabel('Product for "Q-77"').pressSequentially('Synth');
  await page.getByRole('option', { name: /NM-SYNTH/ }).click();
  await dialog.getByRole('button', { name: 'Add 6 lines' }).click();
  await expect(cell('NM-SYNTH', 'quantity')).toHaveText('4');

  await paste('NM-WIFI\nNM-API');
  await dialog.getByRole('button', { name: 'Add 2 lines' }).click();
  await expect(cell('NM-API', 'quantity')).toHaveText('1');
  await saved();

  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.getByRole('button', { name: 'Import addresses' }).click();
  const addresses = [
    'Site,Street,City,Country,Product,Qty',
    'North,1 Example Way,Sampleton,US,NM-APP600,2',
    'South,2 Example Way,Mockville,US,NM-APP600,1',
    'South,2 Example Way,Mockville,US,appliance 900,1',
  ];
  await dialog.getByLabel('Pasted rows').fill(addresses.join('\n'));
  await dialog.getByRole('button', { name: 'Use NM-APP-900' }).click();
  await dialog.getByRole('button', { name: 'Use 2 addresses' }).click();
  await expect(page.getByText('Adds up')).toHaveCount(2);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Units of NM-APP-600 to ship-to 1')).toHaveValue('2');

  const admin = await pageAs('catalog');
  await admin.goto('/commcat/producthierarchy/ref');
  await admin.getByRole('link', { name: 'Remembered matches' }).click();
  await admin.getByRole('button', { name: 'Actions for Q-77' }).click();
  await admin.getByRole('menuitem', { name: 'Edit' }).click();
  await admin.getByRole('combobox', { name: 'It means' }).clear();
  await admin.getByRole('combobox', { name: 'It means' }).pressSequentially('NM-WIFI');
  await admin.getByRole('option', { name: /NM-WIFI/ }).click();
  await admin.getByRole('button', { name: 'Save' }).click();
  await expect(admin.getByRole('row', { name: /Q-77/ })).toContainText('NM-WIFI');
});
