import { edit, move, reject } from '../../support/approvals.ts';
import { docxText } from '../../support/documents.ts';
import { submit } from '../../support/quotes.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';
import { choose, confirm, press } from '../support/screens.ts';

test('deal desk takes a quote from its queue, reworks it, compares, locks it and downloads the DOCX', async ({
  pageAs,
}) => {
  const rep = await apiAs('rep');
  const draft = await startDraft([{ sku: 'NM-CLOUD', quantity: 250 }]);
  await edit(rep, draft, { type: 'set_fields', fields: { discount_pct: '25' } });
  const { number } = await submit(rep, draft);
  const page = await pageAs('dealdesk');

  await page.goto('/');
  const queue = page.getByRole('table', { name: 'Approvals' });
  await expect(queue.getByRole('row').last()).toContainText(number);
  const asked = await queue.locator('time').evaluateAll((times) => times.map((time) => time.getAttribute('datetime')!));
  expect(asked.length).toBeGreaterThan(1);
  expect(asked).toEqual(asked.toSorted());
  await queue.getByRole('link', { name: number }).click();
  await expect(page.getByRole('region', { name: 'What is asked' })).toContainText('Margin85.33%');

  await reject(await apiAs('director'), draft, 'Not below 250,000.');
  await page.getByRole('link', { name: 'Open the quote' }).click();
  await press(page, 'Revise');
  await confirm(page, 'Revise');
  await press(page, 'Set the total');
  await page.getByLabel('Total', { exact: true }).fill('250,000');
  await page.keyboard.press('Enter');
  await expect(lineEditorOn(page).figure('Net')).toHaveText('$250,000.00');
  await expect(page.getByRole('region', { name: 'Margin', exact: true })).toContainText('86.80%');

  await press(page, 'Continue');
  await choose(page, 'Change Limit of liability', 'Edit wording');
  const wording = page.getByLabel('Wording');
  await wording.fill((await wording.inputValue()).replace('twelve', 'eighteen'));
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'Headroom' })).toContainText('Legal');

  await choose(page, 'More', 'Compare');
  await expect(page.getByRole('table', { name: 'Totals compared' })).toContainText('$225,000.00$250,000.00+$25,000.00');
  await expect(page.getByRole('table', { name: 'Clauses that differ' }).getByRole('insertion')).toHaveText('eighteen');
  await page.getByRole('link', { name: 'Back to the quote' }).click();

  await choose(page, 'More', 'Lock');
  await expect(page.getByText('Nobody can edit this quote')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Submit|Add clause)$/ })).toHaveCount(0);
  const docx = await downloadedBy(page.getByRole('button', { name: 'Download customer DOCX' }));
  expect(docxText(docx.bytes)).toMatch(/250,000\.00.*eighteen months/);
  await choose(page, 'More', 'Unlock');
  await expect(page.getByRole('button', { name: 'Submit' })).toBeVisible();
  await move(rep, draft, 'archive');
});
