import { expect, onTestFinished, test } from 'vitest';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import { globalSearch } from '../../../src/core/features/search/operations.ts';
import { getQuote, releaseQuote } from '../../../src/core/quote/operations.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { getRevision, listComparable } from '../../../src/core/quote/record-operations.ts';
import { getAppSettings, saveAppSettings } from '../../../src/core/reference/settings/operations.ts';
import { approve, edit, move, reject } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, director, partner, distributor] = await Promise.all(
  ['rep', 'director', 'partner', 'distributor'].map((login) => app.as(login)),
);
const draft = (owner = 'rep') =>
  addQuote(app, { owner, team: ['rep'], isReleased: false, fields: { sales_channel: 'T2', discount_pct: '15' } });

/** Every way of reaching a quote must agree, for both partners. */
async function expectSeen({ id, number }: { id: string; number: string }, isSeen: boolean) {
  for (const user of [partner, distributor]) {
    expect([
      (await user.send(getQuote, { id })).ok,
      (await user.send(getDocument, { id, audience: 'CUSTOMER' })).ok,
      (await user.call(quotesGrid.list, { search: number })).rows.length === 1,
      (await user.call(globalSearch, { text: number })).length === 1,
    ]).toEqual([isSeen, isSeen, isSeen, isSeen]);
  }
}

test('partners see our quote while it is released or approved, and each revision is released by itself', async () => {
  const quote = await draft();
  const release = (revision: number, is_released: boolean) =>
    rep.call(releaseQuote, { id: quote.id, revision, is_released });
  await expectSeen(quote, false);
  expect((await release(1, true)).is_released).toBe(true);
  await submit(rep, quote);
  await expectSeen(quote, true);
  await release(1, false);
  await expectSeen(quote, false);
  await approve(director, quote);
  await expectSeen(quote, true);
  await move(rep, quote, 'revise');
  await expectSeen(quote, false);
  await expect(release(1, true)).rejects.toMatchObject({ code: 'STALE' });
});

test('a rejected revision stays hidden when a later one is approved', async () => {
  const quote = await submit(rep, await draft());
  await reject(director, quote);
  await expectSeen(quote, false);
  await move(rep, quote, 'revise');
  await edit(rep, quote, { type: 'set_fields', fields: { discount_pct: '5' } });
  const { id } = await submit(rep, quote);
  expect(await partner.call(listComparable, { id })).toMatchObject([{ revision: 2 }]);
  await expect(partner.call(getRevision, { id, revision: 1 })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test("a partner's own draft needs no release, and a direct quote has nobody to release it to", async () => {
  await expectSeen(await draft('partner'), true);
  const { id } = await addQuote(app);
  await expect(rep.call(releaseQuote, { id, revision: 1, is_released: true })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
});

test('a setting shows partners every draft', async () => {
  const it = await app.as('it');
  async function show(partners_see_drafts: boolean) {
    await it.call(saveAppSettings, { partners_see_drafts, version: (await it.call(getAppSettings, {})).version });
  }
  await show(true);
  onTestFinished(() => show(false));
  await expectSeen(await draft(), true);
});

test('a reseller can neither change nor clear the payment term that they cannot see', async () => {
  const quote = await draft('partner');
  for (const payment_term_days of [30, 45]) {
    await expect(edit(partner, quote, { type: 'set_fields', fields: { payment_term_days } })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
  }
  await edit(partner, quote, { type: 'set_fields', fields: { payment_term_days: null, quote_name: 'Ours' } });
  expect((await rep.call(getQuote, quote)).quote.fields).toMatchObject({ payment_term_days: 30, quote_name: 'Ours' });
});

test("a legacy two-tier quote's total is hidden from its reseller, and not shown as zero", async () => {
  const { number } = await addQuote(app, { fields: { sales_channel: 'T2', quote_type: 'LEGACY' } });
  expect((await partner.call(quotesGrid.list, { search: number })).rows).toMatchObject([{ total: null }]);
});
