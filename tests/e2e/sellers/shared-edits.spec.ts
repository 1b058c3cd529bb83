import type { Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { getQuote, setQuoteLock } from '../../../src/core/quote/operations.ts';
import { quotePath } from '../../../src/core/quote/paths.ts';
import { edit, move } from '../../support/approvals.ts';
import { addDraft } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { lineEditorOn } from '../support/line-editor.ts';
import { choose, confirm, press } from '../support/screens.ts';

/** A page looks for changes when it gets the focus, so the journey need not wait for its next look. */
const comeBackTo = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

test('two people share a ramp, the shipping details and a clause, and nothing typed is lost', async ({ pageAs }) => {
  const quote = await addDraft(OPPORTUNITY_IDS.directNorthAmerica, { quote_type: 'STANDARD', contract_length: 36 }, [
    { sku: 'NM-CLOUD', quantities: [10, 20, 30] },
    { sku: '00417' },
  ]);
  const { id } = quote;
  const [ann, bob, api] = [await pageAs('rep'), await pageAs('dealdesk'), await apiAs('dealdesk')];
  await Promise.all([ann.goto(quotePath(quote)), bob.goto(quotePath(quote))]);
  const [annsLines, bobsLines] = [lineEditorOn(ann), lineEditorOn(bob)];
  const stored = () => api.call(getQuote, { id });
  const ramp = async () => (await stored()).lines[0]?.quantities;

  await test.step('a cell that was opened before the other person saved', async () => {
    await annsLines.cell('NM-CLOUD', 'year_1').click();
    await ann.keyboard.press('F2');
    await bobsLines.enter('NM-CLOUD', 'year_3', '35');
    await bobsLines.saved();
    await comeBackTo(ann);
    await expect(annsLines.cell('NM-CLOUD', 'year_3')).toHaveText('35');
    await ann.keyboard.type('12');
    await ann.keyboard.press('Enter');
    await expect.poll(ramp).toEqual([12, 20, 35]);
  });

  await test.step('a lock shows in the open editor', async () => {
    await api.call(setQuoteLock, { id, is_locked: true });
    await comeBackTo(ann);
    await expect(ann.getByRole('button', { name: 'Add products' })).toBeHidden();
    await api.call(setQuoteLock, { id, is_locked: false });
    await comeBackTo(ann);
    await expect(ann.getByRole('button', { name: 'Add products' })).toBeVisible();
  });

  await test.step('an offline edit that the quote moved on without', async () => {
    await ann.context().setOffline(true);
    await annsLines.enter('NM-CLOUD', 'year_2', '22');
    await expect(annsLines.status).toHaveText('Not saved');
    await move(api, quote, 'continue');
    await ann.context().setOffline(false);
    const unsaved = ann.getByRole('region', { name: '1 change of yours was not saved' });
    await expect(unsaved).toContainText('12 / 22 / 35');
    await ann.reload();
    await press(ann, 'Continue');
    await expect(ann.getByText('Apply or drop your unsaved changes first.')).toBeVisible();
    await press(ann, 'Apply them');
    await expect(annsLines.cell('NM-CLOUD', 'year_2')).toHaveText('22');
    await expect(unsaved).toBeHidden();
    await press(ann, 'Continue');
  });

  await test.step('shipping merges by field, and saves what is valid', async () => {
    const shipment = async () => (await stored()).shipments[0];
    await expect(ann.getByLabel('Contact name')).toBeVisible();
    await comeBackTo(bob);
    await ann.context().setOffline(true);
    await ann.getByLabel('Contact email').fill('bob@');
    await ann.getByLabel('Contact name').fill('Ann Example');
    await ann.getByLabel('Recipient').fill('Dock 1');
    await bob.getByLabel('Contact phone').fill('555 0100');
    await bob.getByLabel('Recipient').fill('Dock 2');
    await expect.poll(shipment).toMatchObject({ contact_phone: '555 0100', recipient: 'Dock 2' });
    await ann.context().setOffline(false);
    await expect(ann.getByRole('group', { name: 'Changed by someone else' })).toContainText('Dock 2');
    await press(ann, 'Use theirs');
    const merged = { contact_name: 'Ann Example', contact_phone: '555 0100', recipient: 'Dock 2' };
    await expect.poll(shipment).toMatchObject({ ...merged, contact_email: '' });
    await ann.getByLabel('Contact email').fill('bob@example.org');
    await ann.getByLabel('Requested date').fill('2020-01-15');
    await ann.getByLabel('Requested date').blur();
    await expect(ann.getByText('That date has passed.')).toBeVisible();
    await ann.getByLabel('Requested date').fill('');
    await press(ann, 'Continue');
    await expect(ann.getByRole('button', { name: 'Add clause' })).toBeVisible();
    expect(await shipment()).toMatchObject({ ...merged, contact_email: 'bob@example.org' });
  });

  await test.step('a clause whose answer is lost is added once', async () => {
    await press(ann, 'Add clause');
    await ann.getByLabel('Title').fill('Escrow');
    await ann.getByLabel('Wording').fill('We deposit the code.');
    await ann.keyboard.press('Escape');
    await press(ann, 'Keep editing');
    await edit(api, quote, { type: 'set_fields', fields: { discount_pct: '5' } });
    await comeBackTo(ann);
    await ann.route('**/write-quote-clause', async (route) => {
      const response = await route.fetch();
      if (!response.ok()) return route.fulfill({ response });
      await route.abort();
      return ann.unroute('**/write-quote-clause');
    });
    await press(ann, 'Add');
    await expect(ann.getByRole('dialog')).toContainText('The server cannot be reached.');
    await confirm(ann, 'Add');
    await expect(ann.getByRole('article', { name: 'Escrow' })).toHaveCount(1);
  });

  await test.step('both reword it, and removing it can be undone', async () => {
    await comeBackTo(bob);
    for (const [page, wording] of [
      [ann, 'We deposit it yearly.'],
      [bob, 'We deposit it monthly.'],
    ] as const) {
      await choose(page, 'Change Escrow', 'Edit wording');
      await page.getByLabel('Wording').fill(wording);
    }
    await confirm(bob, 'Save');
    await press(ann, 'Save');
    await expect(ann.getByRole('group', { name: 'Changed by someone else' })).toContainText('We deposit it monthly.');
    await press(ann, 'Keep mine');
    await confirm(ann, 'Save');
    await comeBackTo(bob);
    const clause = bob.getByRole('article', { name: 'Escrow' });
    await expect(clause).toContainText('We deposit it yearly.');
    await choose(bob, 'Change Escrow', 'Remove');
    await expect(clause).toBeHidden();
    await press(bob, 'Undo');
    await expect(clause).toContainText('We deposit it yearly.');
  });
});
