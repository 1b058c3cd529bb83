import { decisionPath, APPROVALS_GRID_PATH } from '../../../src/core/features/approvals/paths.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { formatDate } from '../../../src/core/foundation/time/format.ts';
import { quotePath } from '../../../src/core/quote/paths.ts';
import { edit, quoteNow } from '../../support/approvals.ts';
import { submit } from '../../support/quotes.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { lineEditorOn, startDraft } from '../support/line-editor.ts';
import { choose, confirm, press } from '../support/screens.ts';

const CLOUD = [{ sku: 'NM-CLOUD', quantity: 100 }];

test('a seller trades a longer term for the discount, and needs nobody’s approval', async ({ pageAs }) => {
  const page = await pageAs('rep');
  const editor = lineEditorOn(page);
  await page.goto((await startDraft(CLOUD)).path);
  await expect(editor.headroom).toContainText(/The middle half of .*similar deals were accepted at/);
  await expect(editor.headroom).toContainText('Similar means mostly Network Monitoring');

  await page.getByLabel('Quote discount').fill('13');
  const trades = page.getByRole('region', { name: 'Trades' });
  await expect(trades).toContainText('On 24 months, prepaid, this yearly price needs no approval.');
  await expect(trades).toContainText('the customer’s total $208,788.48');
  await expectAccessible(page);
  await press(page, 'Apply: On 24 months, prepaid');
  await expect(editor.figure('Net')).toHaveText('$208,788.48');
  await expect(editor.headroom).toContainText('No approval needed');
  await expect(trades).toBeHidden();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(editor.figure('Net')).toHaveText('$104,400.00');
  await editor.saved();
});

test('a seller makes the case, the director counters on a phone, and one click applies it', async ({ pageAs }) => {
  const [seller, director] = [await pageAs('rep'), await pageAs('director', { viewport: { width: 375, height: 800 } })];
  const { id, path } = await startDraft(CLOUD);
  await seller.goto(path);
  await seller.getByLabel('Quote discount').fill('19');
  await press(seller, 'Continue');
  await press(seller, 'Submit');
  await seller.getByLabel('Competitor').fill('Examplewatch');
  await press(seller, 'Submit for approval');
  await expect(seller.getByText('Please choose a reason.')).toBeVisible();
  await seller.getByLabel('Reason').selectOption('Competitive pressure');
  await confirm(seller, 'Submit for approval');
  const { number } = await quoteNow(await apiAs('rep'), { id });
  expect((await mailTo('director@example.com', new RegExp(number))).text).toContain('Competitor: Examplewatch');

  await director.goto(decisionPath(id));
  const businessCase = director.getByRole('region', { name: 'The business case' });
  for (const words of ['Competitive pressure', '$97,200.00', 'Given before', 'similar deals'])
    await expect(businessCase).toContainText(words);
  await press(director, 'Make a counter-offer');
  await director.getByLabel('Approve up to').fill('15,5');
  await expectAccessible(director);
  await press(director, 'Send counter-offer');
  await expect(director.getByText('offered up to 15.50% on revision 1')).toBeVisible();

  await mailTo('rep@example.com', /^Counter-offer of up to 15.50%/);
  await press(seller, 'Apply 15.50% and submit');
  await expect(seller.getByRole('group', { name: 'Status' })).toContainText(/revision 2.*Approved/);
  await expect(seller.locator('[data-figure=Net]')).toHaveText('$101,400.00');
});

test('an approver decides several quotes from the queue, and one that was refused stays', async ({ pageAs }) => {
  const rep = await apiAs('rep');
  async function pendingAt(discount_pct: string) {
    const draft = await startDraft(CLOUD);
    await edit(rep, draft, { type: 'set_fields', fields: { discount_pct } });
    return submit(rep, draft, { reason: 'BUDGET' });
  }
  const quotes = [await pendingAt('12'), await pendingAt('18')];
  const page = await pageAs('director');
  await page.goto(APPROVALS_GRID_PATH);
  for (const { number } of quotes) await page.getByLabel(`Select ${number}`).check();
  await press(page, 'Decide');

  const deep = page.getByRole('dialog').getByRole('group', { name: quotes[1]!.number });
  await expect(deep).toContainText(/18\.00%.*\$98,400\.00.*Limited budget/);
  await deep.getByLabel('Decision').selectOption('Reject');
  await expectAccessible(page);
  await press(page, 'Send 2 decisions');
  await expect(deep).toContainText('Please give a reason.');
  await deep.getByLabel('Comment').fill('Too deep.');
  await confirm(page, 'Send 1 decision');
  const now = await Promise.all(quotes.map((quote) => quoteNow(rep, quote)));
  expect(now.map(({ status_id }) => status_id)).toEqual(['APPROVED', 'REJECTED']);
});

test('deal desk extends a quote and hands it over, and it waits in its new owner’s overview', async ({ pageAs }) => {
  const quote = await submit(await apiAs('rep'), await startDraft(CLOUD));
  const lastDay = formatDate(addDays(quote.valid_until!, 10));
  const page = await pageAs('dealdesk', { viewport: { width: 1360, height: 860 } });
  await page.goto(quotePath(quote));
  await choose(page, 'More', 'Extend validity');
  await page.getByLabel('Reason').fill('Their board meets later.');
  await press(page, 'Extend');
  await expect(page.getByText('Please enter a date.')).toBeVisible();
  await page.getByLabel('New last day').fill(lastDay);
  await confirm(page, 'Extend');
  await expect(page.getByText(lastDay, { exact: true })).toBeVisible();

  await page.goto('/cpq/grid/quotes/ref');
  await page.getByLabel(`Select ${quote.number}`).check();
  await expect(page.getByRole('columnheader', { name: 'Close date' })).toBeInViewport({ ratio: 0.9 });
  await press(page, 'Hand over');
  await page.getByRole('combobox', { name: 'New owner' }).click();
  await expect(page.getByRole('option', { name: /rep2@/ })).toBeVisible();
  await expect(page.getByRole('option', { name: /legal@/ })).toBeHidden();
  await page.getByRole('option', { name: /rep2@/ }).click();
  await confirm(page, 'Hand over');

  const owner = await pageAs('rep2');
  await owner.goto('/cpq/overview/ref');
  await expect(owner.getByRole('table', { name: 'Waiting for me' })).toContainText(`${quote.number} Send it`);
});
