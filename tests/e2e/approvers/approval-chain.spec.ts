import type { Page } from '@playwright/test';
import { decisionPath } from '../../../src/core/features/approvals/paths.ts';
import { summaryPath } from '../../../src/core/quote/paths.ts';
import { edit, move, quoteNow } from '../../support/approvals.ts';
import { submit } from '../../support/quotes.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';

const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const card = (page: Page, name: string | RegExp) => page.getByRole('region', { name, exact: true });
const node = (page: Page, group: string) =>
  page.getByRole('list', { name: 'Approval flow' }).getByRole('group', { name: group });

async function decide(page: Page, button: string, comment = '') {
  await page.getByRole('textbox', { name: 'Comment' }).fill(comment);
  await page.getByRole('button', { name: button, exact: true }).click();
}

test('the seller sees who would approve while typing, and takes the largest free discount in one click', async ({
  pageAs,
}) => {
  const { path } = await startDraft([{ sku: 'NM-CLOUD', quantity: 40 }]);
  const page = await pageAs('rep');
  await page.goto(path);
  const { headroom, saved } = lineEditorOn(page);
  const discount = page.getByRole('textbox', { name: 'Quote discount' });
  await expect(headroom).toContainText('Up to 10.00% needs no approval.');
  await expect(headroom).toContainText('Finance may still review');

  await discount.fill('22');
  await expect(headroom.getByRole('status')).toHaveText('Needs 3 approvals');
  await expect(headroom.getByRole('listitem')).toHaveText([
    /Sales director Dana Example.*22.00%, above 10.00%/,
    /RVP.*Deal desk.*above 20.00%/,
  ]);
  await headroom.getByRole('button', { name: 'Apply 10.00% to avoid this step' }).click();
  await expect(headroom.getByRole('status')).toHaveText('No approval needed');
  await expect(discount).toHaveValue(/^10(\.00)?$/);
  await discount.fill('10.01');
  await expect(headroom.getByRole('status')).toHaveText('Needs 1 approval');
  await saved();
});

test('a director rejects and then approves on a phone, deal desk reassigns, and the owner hears', async ({
  pageAs,
}) => {
  const rep = await apiAs('rep');
  const draft = await startDraft([{ sku: 'NM-CLOUD', quantity: 40 }]);
  await edit(rep, draft, { type: 'set_fields', fields: { discount_pct: '28' } });
  const quote = await submit(rep, draft);
  const about = (heading: string) => new RegExp(`^${heading}: ${quote.number} `);

  const phone = await pageAs('director', PHONE);
  const { text } = await mailTo('director@example.com', about('Approval needed'));
  await phone.goto(/http\S+/.exec(text)![0]);
  await expect(card(phone, 'Why you are asked')).toContainText('Discount on the whole quote is 28.00%, above 10.00%');
  expect((await quoteNow(rep, quote)).status_id).toBe('PENDING_APPROVAL');
  await decide(phone, 'Reject');
  await expect(phone.getByText('Please write why you reject it.')).toBeVisible();
  await decide(phone, 'Reject', 'Try 22%.');
  await expect(node(phone, 'Sales director')).toContainText('Rejected');

  await move(rep, quote, 'revise');
  await edit(rep, quote, { type: 'set_fields', fields: { discount_pct: '22' } });
  await submit(rep, quote);
  await phone.reload();
  await expect(card(phone, 'What is asked')).toContainText('22.00%was 28.00%');
  await expect(card(phone, 'What changed since revision 1')).toContainText(
    'Dana Example rejected revision 1: Try 22%.',
  );
  await expect(phone.getByRole('table', { name: 'Details that differ' })).toContainText('Discount28.00%22.00%');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectAccessible(phone);
  await decide(phone, 'Ask a question', 'Who else is bidding?');
  await expect(card(phone, 'Questions')).toContainText('Who else is bidding?');

  const seller = await pageAs('rep');
  await seller.goto(summaryPath(quote));
  await seller.getByLabel('Your answer').fill('Two others.');
  await seller.getByRole('button', { name: 'Send answer' }).click();
  await mailTo('director@example.com', about('Answer'));
  await decide(phone, 'Approve', 'Fine at 22%.');
  await expect(phone.getByText('It waits for RVP and Deal desk.')).toBeVisible();

  const desk = await pageAs('dealdesk');
  await desk.goto('/cpq/grid/quote-approvals/ref');
  await desk.getByRole('row').filter({ hasText: quote.number }).filter({ hasText: 'RVP' }).getByRole('link').click();
  await node(desk, 'RVP').getByRole('button', { name: 'Reassign' }).click();
  await desk.getByRole('combobox', { name: 'Who decides instead' }).pressSequentially('Casey');
  await desk.getByRole('listbox').getByRole('option', { name: 'Casey Notional' }).click();
  await desk.getByRole('textbox', { name: 'Reason' }).fill('Rene is away.');
  await desk.getByRole('dialog').getByRole('button', { name: 'Reassign' }).click();
  await expect(node(desk, 'RVP')).toContainText('Drew Testa reassigned it to Casey Notional');
  await decide(desk, 'Approve');
  await expect(node(desk, 'Deal desk')).toContainText('Approved');

  const standIn = await pageAs('cro', PHONE);
  await standIn.goto(decisionPath(quote.id));
  await decide(standIn, 'Approve');
  await expect(standIn.getByText('Revision 2 is approved.')).toBeVisible();
  expect((await mailTo('rep@example.com', about('Approved'))).text).toContain('Sales director: Fine at 22%.');
});
