import { afterEach, describe, expect, test } from 'vitest';
import { bookingsGrid } from '../../../src/core/features/deal-desk/bookings-grid.ts';
import {
  extendQuoteValidity,
  getQuoteExtensionLimit,
  handOverQuotes,
  reportQuoteOrder,
} from '../../../src/core/features/deal-desk/operations.ts';
import { downloadOffer, openOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { moveQuote } from '../../../src/core/quote/operations.ts';
import { approvalOf, approve, edit, move, quoteNow } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';
import { accept, historyOf, sendLink } from './scene.ts';

const app = await startTestApp();
const [rep, rep2, desk, desk2, director, rvp, ops, partner] = await Promise.all(
  ['rep', 'rep2', 'dealdesk', 'dealdesk2', 'director', 'rvp', 'ops', 'partner'].map((login) => app.as(login)),
);
afterEach(() => app.setTime(TEST_START));

const submitted = async (options?: Parameters<typeof addQuote>[1]) => submit(rep, await addQuote(app, options));
const refusal = (text: string) => ({ message: expect.stringContaining(text) });
async function mailsAbout(text: string) {
  await app.runJobs();
  return app.mail.filter(({ subject }) => subject.includes(text));
}

describe('extending validity', () => {
  async function extend(quote: { id: string }, days: number, by = desk) {
    const { id, version, valid_until } = await quoteNow(by, quote);
    return by.call(extendQuoteValidity, {
      id,
      version,
      valid_until: addDays(valid_until!, days),
      reason: 'Board meets late',
    });
  }

  test('a link that followed the quote shows the new date and works until it, with the same file', async () => {
    const quote = await submitted();
    const [link, shortLink] = [await sendLink(app, quote), await sendLink(app, quote, 3)];
    const pdf = await app.stranger.download(downloadOffer, link);
    expect((await app.stranger.call(openOffer, link)).extended_until).toBeNull();
    const { valid_until } = await extend(quote, 10);
    expect((await historyOf(rep, quote)).join()).toMatch(/Extended the validity from .* to .*: Board meets late/);

    app.setTime(`${valid_until}T12:00:00Z`);
    expect(await app.stranger.call(openOffer, link)).toMatchObject({ state: 'OPEN', extended_until: valid_until });
    expect(await app.stranger.download(downloadOffer, link)).toEqual(pdf);
    expect((await app.stranger.call(openOffer, shortLink)).state).toBe('LINK_EXPIRED');
    app.advance({ days: 1 });
    expect((await app.stranger.call(openOffer, link)).state).toBe('QUOTE_EXPIRED');
  });

  test('it goes only forward, and by 30 days in all', async () => {
    const quote = await submitted();
    await expect(extend(quote, 0)).rejects.toMatchObject(refusal('Choose a day after'));
    await extend(quote, 20);
    await expect(extend(quote, 11)).rejects.toMatchObject(refusal('30 days in all'));
    await extend(quote, 10, desk2);
    expect((await desk.call(getQuoteExtensionLimit, quote)).last_day).toBeNull();
  });

  test('it is refused to someone who priced the quote, and to everyone once the quote has expired', async () => {
    const draft = await addQuote(app);
    await edit(desk, draft, { type: 'set_fields', fields: { discount_pct: '5' } });
    const quote = await submit(rep, draft);
    await expect(extend(quote, 1)).rejects.toMatchObject(refusal('someone else must extend it'));
    app.advance({ days: 32 });
    await expect(extend(quote, 10, await app.as('dealdesk2'))).rejects.toMatchObject(refusal('already expired'));
  });
});

describe('handing over', () => {
  const handOver = (quotes: { id: string }[], to: typeof rep) =>
    desk.call(handOverQuotes, { quote_ids: quotes.map(({ id }) => id), owner_id: to.user.id, reason: 'New territory' });

  test('the new owner gets the quotes and one mail, and repeating it changes nothing', async () => {
    const quotes = [await addQuote(app), await submitted()];
    expect(await handOver(quotes, rep2)).toEqual({ count: 2 });
    expect(await handOver(quotes, rep2)).toEqual({ count: 0 });
    expect((await quoteNow(rep2, quotes[1])).owner.name).toBe('Remy Placeholder');
    expect(await historyOf(rep2, quotes[0])).toContain(
      'Handed the quote from Robin Sample to Remy Placeholder: New territory',
    );
    expect(await mailsAbout('handed you 2 quotes')).toHaveLength(1);
  });

  test('an approver who becomes the owner is no longer asked, even after handing it on', async () => {
    const quote = await submitted({ fields: { discount_pct: '25' } });
    await approve(director, quote);
    expect((await approvalOf(rvp, quote)).my_tasks).toHaveLength(1);
    await handOver([quote], rvp);
    expect((await approvalOf(rvp, quote)).my_tasks).toEqual([]);
    await handOver([quote], rep2);
    await expect(approve(rvp, quote, 'RVP')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('when one quote cannot go to that person, none does', async () => {
    const [plain, deep] = [await addQuote(app), await submitted({ fields: { discount_pct: '25' } })];
    await approve(director, deep);
    await approve(rvp, deep);
    await expect(handOver([plain, deep], rvp)).rejects.toMatchObject(refusal(`approved ${deep.number}`));
    await expect(handOver([plain], director)).rejects.toMatchObject(refusal('no role that creates quotes'));
    await expect(handOver([plain], partner)).rejects.toMatchObject(refusal('an active colleague'));
    expect((await quoteNow(rep, plain)).owner.id).toBe(rep.user.id);
  });

  test('a partner still sees the draft that was theirs', async () => {
    const draft = await addQuote(app, { owner: 'partner', isReleased: false, fields: { sales_channel: 'T1' } });
    await handOver([draft], rep);
    expect((await quoteNow(partner, draft)).owner.id).toBe(rep.user.id);
  });
});

describe('the booking queue and the ERP', () => {
  const queued = async (search: string, summary?: string) =>
    (await desk.call(bookingsGrid.list, { search, summary })).rows;

  test('an accepted quote is listed with what is still to check, until it is booked', async () => {
    const { account_id } = await addOpportunity(app);
    const first = await accept(rep, await submitted({ account_id }), 'PO-4471');
    expect(await queued('po-4471')).toMatchObject([{ id: first.id, checks: ['no_order_document'] }]);
    const late = await accept(
      rep,
      await submitted({ account_id, fields: { contract_start_date: '2026-12-01' } }),
      'PO-4471',
    );
    await move(desk, first, 'book');
    expect(await queued('PO-4471')).toMatchObject([
      { id: late.id, checks: ['no_order_document', 'order_number_reused', 'start_has_passed'] },
    ]);
    expect(await queued('PO-4471', 'booked')).toMatchObject([{ id: first.id, checks: [] }]);
  });

  test('it gives the reason for which booking would be refused', async () => {
    const quote = await accept(rep, await submitted(), 'PO-88');
    const { account_id } = await addOpportunity(app);
    await app.ctx.db.updateTable('opportunities').set({ account_id }).where('id', '=', quote.opportunity_id).execute();
    const [{ obstacle }] = await queued(quote.number);
    expect(obstacle).toContain('has changed since it was submitted');
    await expect(move(desk, quote, 'book')).rejects.toMatchObject({ message: obstacle });
  });

  test('a rejection is mailed once, an order number replaces it, and voiding clears that', async () => {
    const quote = await accept(rep, await submitted({ fields: { sales_channel: 'T1' } }), 'PO-9');
    const order = { id: quote.id, revision: 1 };
    for (let sent = 0; sent < 2; sent++) await ops.call(reportQuoteOrder, { ...order, rejection: 'Credit hold' });
    expect(await mailsAbout(`The ERP rejected ${quote.number}`)).toHaveLength(3);
    expect(await queued('', 'rejected')).toMatchObject([{ id: quote.id, erp_rejection: 'Credit hold' }]);
    expect(JSON.stringify([await quoteNow(partner, quote), await historyOf(partner, quote)])).not.toContain(
      'Credit hold',
    );

    await ops.call(reportQuoteOrder, { ...order, order_number: 'SO-7001' });
    expect(await quoteNow(rep, quote)).toMatchObject({ erp_order_number: 'SO-7001', erp_rejection: null });
    expect(await queued('so-7001')).toHaveLength(1);
    const voided = await desk.call(moveQuote, {
      id: quote.id,
      version: quote.version,
      action: 'void_acceptance',
      reason: 'Wrong order',
    });
    expect(voided.erp_order_number).toBeNull();
    await expect(ops.call(reportQuoteOrder, { ...order, order_number: 'SO-7001' })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
  });

  test('a report names the accepted revision, and exactly one outcome', async () => {
    const { id } = await accept(rep, await submitted(), 'PO-10');
    await expect(ops.call(reportQuoteOrder, { id, revision: 2, order_number: 'SO-1' })).rejects.toMatchObject({
      code: 'STALE',
    });
    for (const outcome of [{}, { order_number: 'SO-1', rejection: 'No' }])
      await expect(ops.call(reportQuoteOrder, { id, revision: 1, ...outcome })).rejects.toMatchObject(
        refusal('Give either'),
      );
  });
});
