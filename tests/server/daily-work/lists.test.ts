import { describe, expect, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { openOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { getOverview } from '../../../src/core/features/overview/operations.ts';
import { globalSearch } from '../../../src/core/features/search/operations.ts';
import { listQuoteOwners, quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { edit, move, reject } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { accept, sendLink } from './scene.ts';

const [app, overviewApp] = [await startTestApp(), await startTestApp()];

describe('the quotes grid', async () => {
  const [rep, desk, partner, distributor] = await Promise.all(
    ['rep', 'dealdesk', 'partner', 'distributor'].map((login) => app.as(login)),
  );
  const rowsOf = async (reader: typeof rep, query: object) => (await reader.call(quotesGrid.list, query)).rows;
  const idsOf = async (reader: typeof rep, query: object) => (await rowsOf(reader, query)).map(({ id }) => id);

  test('an issued quote has its frozen figures, and margin only for those who may see it', async () => {
    const quote = await submit(
      rep,
      await addQuote(app, {
        fields: { contract_length: 24, discount_pct: '10', uplift_pct: '0', sales_channel: 'T1', reseller_pct: '0' },
      }),
    );
    const query = { search: quote.number };
    const [[ofRep], [ofDesk], [ofPartner]] = [
      await rowsOf(rep, query),
      await rowsOf(desk, query),
      await rowsOf(partner, query),
    ];
    expect(ofRep).toMatchObject({ total: '21600.00', annual_value: '10800.00', discount_pct: expect.any(String) });
    expect(Number(ofDesk.margin_pct)).toBeGreaterThan(0);
    expect(ofRep).not.toHaveProperty('margin_pct');
    expect(Object.keys(ofPartner).filter((key) => /margin|discount|annual|erp/.test(key))).toEqual([]);
    await expect(rowsOf(rep, { sort: { id: 'margin', desc: true } })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const file = await rep.download(quotesGrid.export, { ...query, format: 'csv', columns: ['number', 'margin'] });
    expect(Buffer.from(file).toString()).not.toContain('Margin');

    await move(rep, quote, 'revise');
    expect(await rowsOf(desk, query)).toMatchObject([{ discount_pct: null, annual_value: null, margin_pct: null }]);
  });

  test('totals sort in USD, for drafts too, and follow a change of currency', async () => {
    const add = (currency_code: string, quantity: number) =>
      addQuote(app, { fields: { quote_name: 'Sorted', currency_code }, lines: [{ sku: 'NM-CLOUD', quantity }] });
    const [yen, dollars, moreYen] = [await submit(rep, await add('JPY', 2)), await add('USD', 5), await add('USD', 10)];
    await edit(rep, moreYen, { type: 'set_fields', fields: { currency_code: 'JPY' } });
    const largest = await add('USD', 40);
    const query = { search: 'Sorted', sort: { id: 'total', desc: false } };
    expect(await idsOf(rep, query)).toEqual([yen.id, dollars.id, moreYen.id, largest.id]);
    expect((await idsOf(rep, { ...query, sort: { id: 'annual_value', desc: true } }))[0]).toBe(yen.id);
    expect(await idsOf(rep, { ...query, sort: { id: 'close_date', desc: false } })).toHaveLength(4);
  });

  test("an order number finds its quote, but not for a reseller when it is the distributor's", async () => {
    const quote = await submit(rep, await addQuote(app, { fields: { sales_channel: 'T2' } }));
    await accept(rep, quote, 'MD-55/2027');
    const search = 'md-55/20';
    expect([await idsOf(rep, { search }), await idsOf(distributor, { search })]).toEqual([[quote.id], [quote.id]]);
    expect(await rep.call(globalSearch, { text: search })).toMatchObject([{ id: quote.id }]);
    expect([await idsOf(partner, { search }), await partner.call(globalSearch, { text: search })]).toEqual([[], []]);
  });

  test('it filters by owner, among the owners of the quotes that the user sees', async () => {
    const quote = await addQuote(app, { owner: 'rep2' });
    const owner = { value: quote.owner.id, label: 'Remy Placeholder' };
    expect(await desk.call(listQuoteOwners, {})).toContainEqual(owner);
    expect(await rep.call(listQuoteOwners, {})).not.toContainEqual(owner);
    expect(await idsOf(desk, { filters: { owner: [owner.value] } })).toEqual([quote.id]);
    await expect(idsOf(desk, { filters: { owner: ['Remy'] } })).rejects.toMatchObject({ code: 'VALIDATION' });
  });
});

test('the overview follows quotes from waiting to opened, expiring, accepted and booked', async () => {
  const app = overviewApp;
  const [rep, director] = [await app.as('rep'), await app.as('director')];
  const overviewOf = async (login: string, is_mine = true) => (await app.as(login)).call(getOverview, { is_mine });
  const stepsOf = async (login: string) =>
    Object.fromEntries((await overviewOf(login)).waiting.items.map(({ id, next_step }) => [id, next_step]));
  const deep = async () => submit(rep, await addQuote(app, { fields: { discount_pct: '15' } }));
  const opportunity = await addOpportunity(app);
  await app.ctx.db
    .updateTable('opportunities')
    .set({ close_date: '2027-03-31' })
    .where('id', '=', opportunity.id)
    .execute();
  const [offered, other] = [
    await submit(rep, await addQuote(app, { opportunity })),
    await submit(rep, await addQuote(app, { opportunity })),
  ];
  const [asked, rejected] = [await deep(), await deep()];
  await director.call(quoteApproval, { action: 'ask', quote_id: asked.id, text: 'Why so deep?' });
  await reject(director, rejected);
  await app.stranger.call(openOffer, await sendLink(app, offered));

  expect(await stepsOf('director')).toEqual({ [asked.id]: 'decide' });
  expect(await stepsOf('rep')).toEqual({ [asked.id]: 'answer', [rejected.id]: 'revise', [other.id]: 'send' });
  expect(await overviewOf('rep')).toMatchObject({
    quarter: { from: '2027-01-01', to: '2027-03-31' },
    closing: { count: 1, net_usd: '12000.00' },
    pending: { count: 1, net_usd: '10200.00' },
    opened: { items: [{ id: offered.id }] },
    expiring: { count: 0 },
  });
  expect(await overviewOf('rep2', false)).toMatchObject({ closing: { count: 0 }, opened: { count: 0 } });

  app.advance({ days: 20 });
  expect((await overviewOf('rep')).expiring.count).toBe(2);
  await accept(await app.as('rep'), offered, 'PO-1');
  expect(await overviewOf('dealdesk', false)).toMatchObject({
    won: { count: 1, net_usd: '12000.00' },
    closing: { count: 0, net_usd: '0.00' },
    expiring: { count: 0 },
    opened: { count: 0 },
    unbooked: { items: [{ id: offered.id }] },
  });
  await move(await app.as('dealdesk'), offered, 'book');
  app.setTime('2027-04-01T00:00:00Z');
  expect(await overviewOf('rep')).toMatchObject({ won: { count: 0 }, unbooked: { count: 0 } });
});
