import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import {
  copyQuote,
  createQuote,
  getQuote,
  issueBudgetary,
  makeQuotePrimary,
  moveQuote,
  repriceQuote,
  saveShipments,
  setQuoteLock,
  submitQuote,
  takeOpportunityChanges,
} from '../../../src/core/quote/operations.ts';
import type { Quote } from '../../../src/core/quote/quote.ts';
import { getQuoteHistory, getRevision } from '../../../src/core/quote/record-operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { approve, stepsOf } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';

const app = await startTestApp();
const [rep, dealdesk] = [await app.as('rep'), await app.as('dealdesk')];

const seen = ({ id, version }: Quote) => ({ id, version });
const move = (client: typeof rep, quote: Quote, action: string, rest = {}) =>
  client.call(moveQuote, { ...seen(quote), action: action as never, ...rest });
const reload = async ({ id }: Quote) => (await rep.call(getQuote, { id })).quote;
const refused = (code: string, message: RegExp = /./) => ({ code, message: expect.stringMatching(message) });
const setDiscount = (quote: Quote, discount_pct: string) =>
  rep.call(editQuote, {
    ...seen(quote),
    key: randomUUID(),
    commands: [{ type: 'set_fields', fields: { discount_pct } }],
  });

async function setPrice(sku: string, list_price: string) {
  const price = { sku, currency_code: 'USD', effective_from: '2027-01-15', list_price, created_at: app.ctx.now() };
  await app.ctx.db.insertInto('product_prices').values(price).execute();
}

async function changeOpportunity({ opportunity_id }: Quote, changes: FieldValues, columns = {}) {
  const row = app.ctx.db.selectFrom('opportunities').select('fields').where('id', '=', opportunity_id);
  const fields = json({ ...(await row.executeTakeFirstOrThrow()).fields, ...changes });
  await app.ctx.db
    .updateTable('opportunities')
    .set({ fields, ...columns })
    .where('id', '=', opportunity_id)
    .execute();
}

describe('calling a quote a true-up', () => {
  const fields = { deal_type: 'TU' };

  test('does not keep a line with dates of its own from deal desk', async () => {
    const lines = [
      { sku: 'SA-DEV-M', quantity: 100 },
      { sku: 'SA-DEV-M', quantity: 10_000, end_date: '2027-02-01' },
    ];
    const quote = await submit(rep, await addQuote(app, { fields, lines }));
    expect(await stepsOf(rep, quote)).toEqual([['Deal desk: pending']]);
  });

  test.each([
    ['NM-CLASSIC', 'is retired'],
    ['NM-MSP', 'Remove NM-MSP'],
  ])('does not let %s past the product rules', async (sku, cause) => {
    await expect(submit(rep, await addQuote(app, { fields, lines: [{ sku }] }))).rejects.toThrow(cause);
  });
});

describe('when the opportunity changes', () => {
  const take = (quote: Quote, ...fields: string[]) => rep.call(takeOpportunityChanges, { ...seen(quote), fields });

  test("a partner's rate that is no longer earned counts as given away, even if the change is dismissed", async () => {
    const registeredGold = { sales_channel: 'T1', partner_type: 'GOLD', opportunity_is_registered_deal: true };
    const quote = await addQuote(app, { fields: registeredGold });
    await changeOpportunity(quote, { partner_type: 'AUTHORIZED', opportunity_is_registered_deal: false });
    await take(quote);
    const { basis, current_basis } = await rep.call(getQuote, quote);
    expect([basis, current_basis].map((each) => each?.rates.channel.reseller_pct)).toEqual(['20', '10']);
    expect(await submit(rep, quote)).toMatchObject({
      status_id: 'PENDING_APPROVAL',
      fields: { partner_type: 'AUTHORIZED', opportunity_is_registered_deal: false },
    });
  });

  test('a new currency takes the adjustment away, and carries no hand-entered price over', async () => {
    const adjusted = await addQuote(app, { fields: { adjustment: '-100' } });
    const handPriced = await addQuote(app, { lines: [{ sku: 'NM-CLOUD', unit_list_price: '1150' }] });
    for (const quote of [adjusted, handPriced]) await changeOpportunity(quote, { currency_code: 'GBP' });
    expect((await take(adjusted, 'currency_code')).fields.adjustment ?? null).toBeNull();
    await expect(take(handPriced, 'currency_code')).rejects.toThrow('has prices entered in USD');
  });

  test('a new deal type obeys the limits on devices', async () => {
    const quote = await addQuote(app, { fields: { deal_type: 'U' }, lines: [{ sku: 'SA-DEV-M', quantity: 49 }] });
    await changeOpportunity(quote, { deal_type: 'NB' });
    await expect(take(quote, 'deal_type')).rejects.toThrow('Minimum 50');
  });

  test.each(['account_id', 'partner_account_id'])('an approval does not pass to another %s', async (party) => {
    const director = await app.as('director');
    const quote = await submit(rep, await addQuote(app, { fields: { sales_channel: 'T1', discount_pct: '15' } }));
    await approve(director, quote);
    await changeOpportunity(quote, {}, { [party]: (await addOpportunity(app)).account_id });
    const approved = await reload(quote);
    await expect(move(rep, approved, 'accept', { purchase_order: 'PO-1' })).rejects.toThrow('since it was submitted');
    await move(rep, approved, 'revise');
    expect((await submit(rep, quote)).status_id).toBe('PENDING_APPROVAL');
  });

  test('an accepted quote is not booked to another customer', async () => {
    const accepted = await move(rep, await submit(rep, await addQuote(app)), 'accept', { purchase_order: 'PO-1' });
    await changeOpportunity(accepted, {}, { account_id: (await addOpportunity(app)).account_id });
    await expect(move(dealdesk, accepted, 'book')).rejects.toThrow('since it was submitted');
    await changeOpportunity(accepted, {}, { account_id: accepted.account_id });
    expect((await move(dealdesk, accepted, 'book')).status_id).toBe('COMPLETED');
  });
});

test('a kept old price counts as a discount, on a copy too', async () => {
  const original = await addQuote(app, { lines: [{ sku: 'NM-WIFI' }] });
  await setPrice('NM-WIFI', '9000');
  for (const quote of [await rep.call(copyQuote, original), original])
    expect((await stepsOf(rep, await submit(rep, quote)))[0]).toEqual(['Sales director: pending']);
});

test('a copy obeys the limits on devices', async () => {
  const original = await addQuote(app, { lines: [{ sku: 'SA-DEV-M', quantity: 20_001 }] });
  await expect(submit(rep, await rep.call(copyQuote, original))).rejects.toThrow('Maximum 20000');
});

describe('creating', () => {
  test('a quote starts with the fields of its opportunity, and the first is primary', async () => {
    const { id: opportunity_id } = await addOpportunity(app);
    const first = await rep.call(createQuote, { opportunity_id });
    const second = await rep.call(createQuote, { opportunity_id, fields: { quote_type: 'ELA', contract_length: 36 } });
    expect(first).toMatchObject({
      status_id: 'INCOMPLETE',
      is_primary: true,
      fields: { quote_name: 'Test deal', contract_length: 12 },
    });
    expect(second).toMatchObject({ quote_type: 'ELA', is_primary: false });
  });

  test('numbers are unique under concurrency, and a repeated id creates one quote', async () => {
    const opportunities = [await addOpportunity(app), await addOpportunity(app)];
    const ids = Array.from({ length: 6 }, () => randomUUID());
    const create = (id: string, index: number) =>
      rep.call(createQuote, { id, opportunity_id: opportunities[index % 2]!.id });
    const quotes = await Promise.all([...ids, ...ids].map(create));
    expect(new Set(quotes.map(({ number }) => number)).size).toBe(6);
  });

  test('a seller cannot give a quote a partner, a partner type or a region that its opportunity lacks', async () => {
    const { id: opportunity_id } = await addOpportunity(app);
    for (const fields of [
      { sales_channel: 'T1' },
      { partner_type: 'PLATINUM' },
      { opportunity_region: 'APJ' },
      { quote_type: 'LEGACY' },
    ]) {
      await expect(rep.call(createQuote, { opportunity_id, fields: fields as never })).rejects.toMatchObject(
        refused('VALIDATION'),
      );
    }
  });

  test('a channel manager quotes only through a partner', async () => {
    const channel = await app.as('channel');
    const direct = await addOpportunity(app, { team: ['channel'] });
    const oneTier = await addOpportunity(app, { team: ['channel'], fields: { sales_channel: 'T1' } });
    await expect(channel.call(createQuote, { opportunity_id: direct.id })).rejects.toMatchObject(
      refused('FORBIDDEN', /through a partner/),
    );
    await expect(channel.call(createQuote, { opportunity_id: oneTier.id })).resolves.toMatchObject({
      status_id: 'INCOMPLETE',
    });
  });
});

describe('the draft steps', () => {
  test('shipping is skipped when nothing ships, and an empty quote goes nowhere', async () => {
    expect((await move(rep, await addQuote(app), 'continue')).status_id).toBe('TNC');
    await expect(move(rep, await addQuote(app, { lines: [] }), 'continue')).rejects.toMatchObject(
      refused('REFUSED', /at least one product/),
    );
  });

  test('split quantities must add up', async () => {
    let quote = await move(rep, await addQuote(app, { lines: [{ sku: 'NM-APP-300', quantity: 5 }] }), 'continue');
    const { shipments, lines } = await rep.call(getQuote, { id: quote.id });
    expect([quote.status_id, shipments[0]!.quantities]).toEqual(['SH_HW_CONFIG', { [lines[0]!.id]: 5 }]);
    const split = (...units: number[]) =>
      rep.call(saveShipments, {
        ...seen(quote),
        shipments: units.map((count) => ({ ...shipments[0]!, quantities: { [lines[0]!.id]: count } })),
      });

    quote = await split(3, 1);
    await expect(move(rep, quote, 'continue')).rejects.toMatchObject(
      refused('REFUSED', /NM-APP-300: .* add up to 4, not 5/),
    );
    quote = await split(3, 2);
    expect((await move(rep, quote, 'continue')).status_id).toBe('TNC');
  });

  test('a step that the table lacks is refused, and so is a stale version', async () => {
    const draft = await addQuote(app);
    await expect(rep.call(submitQuote, seen(draft))).rejects.toMatchObject(refused('CONFLICT', /cannot be submitted/));
    const ready = await move(rep, draft, 'continue');
    await setDiscount(ready, '5');
    await expect(rep.call(submitQuote, seen(ready))).rejects.toMatchObject(refused('STALE'));
  });

  test('a lock stops edits and submission until it is lifted', async () => {
    const quote = await move(rep, await addQuote(app), 'continue');
    await dealdesk.call(setQuoteLock, { id: quote.id, is_locked: true });
    await expect(setDiscount(quote, '5')).rejects.toMatchObject(refused('CONFLICT', /locked/));
    await expect(rep.call(submitQuote, seen(quote))).rejects.toMatchObject(refused('CONFLICT', /locked/));
    await dealdesk.call(setQuoteLock, { id: quote.id, is_locked: false });
    expect((await rep.call(submitQuote, seen(quote))).status_id).toBe('APPROVED');
  });
});

describe('issuing', () => {
  test('submitting twice at once freezes one revision', async () => {
    const quote = await move(rep, await addQuote(app), 'continue');
    const outcomes = await Promise.allSettled([rep.call(submitQuote, seen(quote)), rep.call(submitQuote, seen(quote))]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(
      await app.ctx.db.selectFrom('quote_revisions').select('revision').where('quote_id', '=', quote.id).execute(),
    ).toEqual([{ revision: 1 }]);
  });

  test('a budgetary quote needs no approval, and cannot carry a discount that would', async () => {
    const modest = await rep.call(issueBudgetary, seen(await addQuote(app, { fields: { discount_pct: '10' } })));
    expect(modest.status_id).toBe('BUDGETARY');
    expect(await move(rep, modest, 'revise')).toMatchObject({ status_id: 'INCOMPLETE', revision: 2 });
    await expect(
      rep.call(issueBudgetary, seen(await addQuote(app, { fields: { discount_pct: '10.01' } }))),
    ).rejects.toMatchObject(refused('REFUSED', /approval/));
  });

  test('a revision keeps its prices; the next draft shows that they moved, and reprices on request', async () => {
    await setPrice('PS-DAY', '2000');
    const approved = await submit(
      rep,
      await addQuote(app, { lines: [{ sku: 'NM-CLOUD', quantity: 100 }, { sku: 'PS-DAY' }] }),
    );
    await setPrice('PS-DAY', '3000');
    const priceIn = (basis: { products: { sku: string; list_price?: string }[] } | null) =>
      basis?.products.find(({ sku }) => sku === 'PS-DAY')?.list_price;

    const draft = await move(rep, approved, 'revise');
    const before = await rep.call(getQuote, { id: draft.id });
    expect([priceIn(before.basis), priceIn(before.current_basis)]).toEqual(['2000', '3000']);
    await rep.call(repriceQuote, seen(draft));
    const after = await rep.call(getQuote, { id: draft.id });
    expect([priceIn(after.basis), after.current_basis]).toEqual(['3000', null]);
    expect(priceIn((await rep.call(getRevision, { id: draft.id, revision: 1 })).basis)).toBe('2000');
  });

  test('a copy has the lines and no approval, and stays with the owner when the copier may not create', async () => {
    const approved = await submit(rep, await addQuote(app));
    const copy = await (await app.as('legal')).call(copyQuote, { id: approved.id });
    expect(copy).toMatchObject({
      status_id: 'INCOMPLETE',
      revision: 1,
      valid_until: null,
      is_primary: false,
      owner: { email: 'rep@example.com' },
    });
    expect((await rep.call(getQuote, { id: copy.id })).lines).toEqual(
      (await rep.call(getQuote, { id: approved.id })).lines,
    );
    expect((await dealdesk.call(copyQuote, { id: approved.id })).owner.email).toBe('dealdesk@example.com');
  });
});

describe('after approval', () => {
  test('only one quote of an opportunity is accepted, and it becomes primary', async () => {
    const opportunity = await addOpportunity(app);
    const quotes = [
      await submit(rep, await addQuote(app, { opportunity })),
      await submit(rep, await addQuote(app, { opportunity })),
    ];
    await expect(move(rep, quotes[0]!, 'accept')).rejects.toMatchObject({
      fields: { purchase_order: expect.any(String) },
    });
    await Promise.allSettled(quotes.map((quote) => move(rep, quote, 'accept', { purchase_order: 'PO-1' })));

    const settled = await Promise.all(quotes.map(reload));
    expect(settled.map(({ status_id, is_primary }) => `${status_id} ${is_primary}`).sort()).toEqual([
      'ACCEPTED true',
      'APPROVED false',
    ]);
    const loser = settled.find(({ is_primary }) => !is_primary)!;
    await expect(rep.call(makeQuotePrimary, { id: loser.id })).rejects.toMatchObject(
      refused('CONFLICT', /has been accepted/),
    );
  });

  test('deal desk alone voids an acceptance, with a reason that the history keeps', async () => {
    const accepted = await move(rep, await submit(rep, await addQuote(app)), 'accept', { purchase_order: 'PO-2' });
    await expect(move(rep, accepted, 'void_acceptance', { reason: 'Mistake' })).rejects.toMatchObject(
      refused('FORBIDDEN'),
    );
    await expect(move(dealdesk, accepted, 'void_acceptance')).rejects.toMatchObject(refused('VALIDATION'));
    expect(await move(dealdesk, accepted, 'void_acceptance', { reason: 'Wrong order' })).toMatchObject({
      status_id: 'APPROVED',
      purchase_order: null,
    });
    const { entries } = await rep.call(getQuoteHistory, { id: accepted.id });
    expect(entries).toContainEqual(
      expect.objectContaining({ summary: 'Voided the acceptance: Wrong order', actor_name: 'Drew Testa' }),
    );
  });

  test('archiving remembers the status, and restoring returns to it', async () => {
    const archived = await move(rep, await submit(rep, await addQuote(app)), 'archive');
    expect(archived).toMatchObject({ status_id: 'ARCHIVED', pre_archive_status_id: 'APPROVED', is_primary: false });
    expect(await move(rep, archived, 'restore')).toMatchObject({
      status_id: 'APPROVED',
      pre_archive_status_id: null,
      is_primary: true,
    });
  });

  test("a quote is valid through its whole last day, in the entity's time zone", async () => {
    const quotes = [await submit(rep, await addQuote(app)), await submit(rep, await addQuote(app))];
    expect(quotes[0]!.valid_until).toBe('2027-02-14');

    onTestFinished(() => app.setTime(TEST_START));
    app.setTime('2027-02-14T23:59:59.999-08:00');
    expect((await move(await app.as('rep'), quotes[0]!, 'accept', { purchase_order: 'PO-3' })).status_id).toBe(
      'ACCEPTED',
    );
    app.setTime('2027-02-15T00:00:00-08:00');
    const later = await app.as('rep');
    expect((await later.call(getQuote, { id: quotes[1]!.id })).quote.is_expired).toBe(true);
    await expect(move(later, quotes[1]!, 'accept', { purchase_order: 'PO-4' })).rejects.toMatchObject(
      refused('CONFLICT', /expired on 14-Feb-2027/),
    );
  });
});
