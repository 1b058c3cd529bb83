import { getQuoteForm, publishQuoteForm } from '../../../src/core/reference/forms/operations.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test('an admin adds a field and a rule, tries them in the preview, and publishes', async ({ pageAs }) => {
  const api = await apiAs('it');
  const shipped = await api.call(getQuoteForm, {});
  const page = await pageAs('it');
  const dialog = page.getByRole('dialog');
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.goto('/admin/config-admin');

  async function addRule(name: string, condition: string, target: string) {
    await page.getByRole('button', { name: 'Add rule' }).click();
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel('Write as text').click();
    await dialog.getByLabel('Condition').fill(condition);
    await dialog.getByLabel('Target field').selectOption({ label: target });
    await dialog.getByRole('button', { name: 'Apply' }).click();
  }

  await page.getByRole('button', { name: 'Add field' }).click();
  await dialog.getByLabel('Label').fill('Pilot sites');
  await dialog.getByLabel('Kind').selectOption('Whole number');
  await dialog.getByLabel('Maximum').fill('5');
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await addRule('Count the pilot sites', 'has_evaluation boolean true', 'Pilot sites');

  await expect(preview.getByLabel('Pilot sites')).toBeHidden();
  await preview.getByLabel('Follows an evaluation').check();
  await preview.getByLabel('Pilot sites').fill('6');
  await page.keyboard.press('Tab');
  await expect(preview.getByText('Pilot sites should be less than or equal to 5.')).toBeVisible();

  await addRule('Backwards', 'pilot_sites int-gt-than 0', 'Follows an evaluation');
  await expect(
    page.getByText('The rules form a cycle: Follows an evaluation → Pilot sites → Follows an evaluation.'),
  ).toBeVisible();
  await expect(page.getByRole('button', { name: 'Publish' })).toBeDisabled();
  await page.getByRole('button', { name: 'Actions for Backwards' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();

  try {
    await page.getByRole('button', { name: 'Publish' }).click();
    await expect(page.getByText('The form is published.')).toBeVisible();
    await page.getByRole('tab', { name: 'Audit trail' }).click();
    await page.getByLabel('Search changes and people').fill('pilot');
    await expect(page.getByRole('row', { name: /Indy Stub.*added the field "Pilot sites"/ })).toBeVisible();
  } finally {
    await api.call(publishQuoteForm, { ...shipped, version: (await api.call(getQuoteForm, {})).version });
  }
});
