import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DEMO_DISTRIBUTOR, DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import { grantedBy } from '../../../src/core/features/contracts/entitlements.ts';
import {
  getRenewal,
  listContractLines,
  listContracts,
  listHoldings,
  raiseMidTermQuote,
  raiseRenewal,
  setRenewalScope,
  updateContract,
} from '../../../src/core/features/contracts/operations.ts';
import { runReport } from '../../../src/core/features/reports/operations.ts';
import { moveQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { explainLines } from '../../../src/core/reference/pricing/explain.ts';
import contractHistory from '../../../src/server/foundation/db/migrations/0021-contract-history.ts';
import { publishRules } from '../../support/approvals.ts';
import { addContract, book, take } from '../../support/contracts.ts';
import { addOpportunity, addQuote, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { sceneOf } from './scene.ts';

const app = await startTestApp();
const { dealDesk, renewals, rep, newAccount, contractsOf, unitsOwned, priced, edit } = await sceneOf(app);
await publishRules(await app.as('admin'), () => ({ rules: [] }));

const renew = (contracts, rest = {}) =>
  renewals.call(raiseRenewal, { contract_ids: contracts.map(({ id }) => id), ...rest });
const adding = (sku, quantity) => ({ type: 'add_lines', lines: linesOf([{ sku, quantity }]) });
const submitAndBook = async (quote) => book(dealDesk, await submit(renewals, quote));
const rescope = async ({ id }, contract, rest = {}) =>
  renewals.call(setRenewalScope, {
    id,
    version: (await priced({ id })).quote.version,
    contract_ids: [contract.id],
    ...rest,
  });

async function upsell(contract, sku = 'NM-WIFI') {
  const quote = await renewals.call(raiseMidTermQuote, {
    contract_id: contract.id,
    deal_type: 'U',
    start_date: '2027-02-01',
  });
  await edit(quote, adding(sku, 5));
  return submitAndBook(quote);
}

/** Of the contracts that end on this day, which each test chooses for itself. */
async function reportedOn(day) {
  const { series, bars } = await dealDesk.call(runReport, {
    chart: 'renewals_by_quarter',
    filters: { from: day, to: day },
  });
  return Object.fromEntries(series.map((name, index) => [name, bars[0].values[index]]));
}

test('an upsell booked after the renewal was submitted flags it, and the rest joins the new contract', async () => {
  const account = await newAccount();
  const contract = await addContract(dealDesk, account, { end_date: '2027-04-05' });
  const renewal = await submit(renewals, await renew([contract], { months: 24 }));
  await upsell(contract);
  expect(await contractsOf(account)).toMatchObject([{ renewal_state: 'approved', has_late_lines: true }]);
  expect((await renewals.call(getRenewal, { id: renewal.id })).notes).toMatchObject([{ kind: 'late' }]);
  await app.runJobs();
  expect(app.mail.filter(({ subject }) => subject.startsWith(`${contract.number} has gained lines`))).toHaveLength(1);

  await book(dealDesk, renewal);
  expect((await contractsOf(account))[0]).toMatchObject({ renewal_state: 'partly_renewed', open_net: '2400.00' });
  const rest = await renew([contract]);
  expect(rest.fields).toMatchObject({ contract_start_date: '2027-04-06', contract_end_date: '2029-04-05' });
  await submitAndBook(rest);
  expect(await contractsOf(account)).toMatchObject([{ renewal_state: 'renewed' }, { recurring_net: '13020.00' }]);
  expect(await unitsOwned(account, '2027-04-06')).toEqual({ 'NM-CLOUD': 10, 'NM-WIFI': 5 });
  expect(await reportedOn('2027-04-05')).toEqual({ Due: '12400.00', Retained: '13020.00' });
  await expect(renew([contract])).rejects.toThrow('nothing left to renew');
});

test('changing the term of a draft takes in what its contract has gained, and leaves out what the seller dropped', async () => {
  const contract = await addContract(dealDesk, await newAccount(), {}, [{}, { sku: 'NM-API' }]);
  const quote = await renew([contract]);
  await edit(quote, { type: 'remove_lines', ids: [(await priced(quote)).lines[1].id] });
  await upsell(contract);
  await rescope(quote, contract, { months: 24 });
  expect((await priced(quote)).lines.map(({ sku }) => sku)).toEqual(['NM-CLOUD', 'NM-WIFI']);
});

test('the bridge, the contract and the report all have the new lines and the adjustment', async () => {
  const account = await newAccount();
  const quote = await renew([await addContract(dealDesk, account, { end_date: '2027-04-06' })]);
  await edit(quote, adding('NM-CLOUD', 8), { type: 'set_fields', fields: { adjustment: '-1100.01' } });
  expect((await priced(quote)).net).toBe('18999.99');
  expect((await renewals.call(getRenewal, { id: quote.id })).bridge.renewed).toBe('18999.99');
  await submitAndBook(quote);
  const [, successor] = await contractsOf(account);
  expect(successor.recurring_net).toBe('18999.99');
  expect(successor.lines.map(({ entitlements: [{ adjustment }] }) => String(adjustment)).sort()).toEqual([
    '-525.38',
    '-574.63',
  ]);
  expect((await reportedOn('2027-04-06')).Retained).toBe('18999.99');
});

test('a renewal that swaps every product renews the contract, and only once', async () => {
  const account = await newAccount();
  const contract = await addContract(dealDesk, account);
  const [first, second] = [await renew([contract]), await renew([contract])];
  for (const quote of [first, second])
    await edit(quote, { type: 'remove_lines', ids: [(await priced(quote)).lines[0].id] }, adding('NM-WIFI', 5));
  await edit(first, { type: 'set_fields', fields: { contract_start_date: '2027-05-01' } });
  await expect(submit(renewals, first)).rejects.toThrow('must start on 01-Apr-2027');
  await edit(first, { type: 'set_fields', fields: { contract_start_date: '2027-04-01' } });
  await submit(renewals, first);
  await expect(submit(renewals, second)).rejects.toThrow(`already on the submitted renewal ${first.number}`);
  await book(dealDesk, first);
  expect((await contractsOf(account))[0].renewal_state).toBe('renewed');
  await expect(submit(renewals, second)).rejects.toThrow('has already been renewed');
  await expect(renew([contract])).rejects.toMatchObject({ code: 'CONFLICT' });
});

test('a renewal line that was cut can be raised again, as far as the contract goes', async () => {
  const contract = await addContract(dealDesk, await newAccount(), { quantity: 42 });
  const quote = await renew([contract]);
  const setQuantity = async (quantity) =>
    edit(quote, { type: 'update_lines', lines: [{ id: (await priced(quote)).lines[0].id, quantity }] });
  await setQuantity(30);
  await rescope(quote, contract, { months: 24 });
  await setQuantity(35);
  await expect(setQuantity(43)).rejects.toThrow('holds for 42');
});

test("a co-term goes through the chosen contract's channel, and partners' shares of direct lines are a discount", async () => {
  const { account_id } = await addOpportunity(app, { fields: { sales_channel: 'T2' } });
  await addOpportunity(app, { account_id });
  const partners = {
    reseller: DEMO_RESELLER.id,
    distributor: DEMO_DISTRIBUTOR.id,
    reseller_pct: '1',
    distributor_pct: '1',
  };
  const [twoTier, direct] = [
    await addContract(dealDesk, account_id, partners),
    await addContract(dealDesk, account_id, { end_date: '2027-06-30' }),
  ];
  async function worstDiscountThrough({ id }) {
    const quote = await submit(
      renewals,
      await renew([twoTier, direct], { end_date: '2028-03-31', channel_contract_id: id }),
    );
    await take(renewals, quote, 'archive');
    const { facts } = await app.ctx.db
      .selectFrom('quote_revisions')
      .select('facts')
      .where('quote_id', '=', quote.id)
      .executeTakeFirstOrThrow();
    const { reseller_pct, distributor_pct } = (await priced(quote)).basis.rates.channel;
    const partnersShare = 100 - ((100 - Number(reseller_pct)) * (100 - Number(distributor_pct))) / 100;
    return { channel: quote.fields.sales_channel, worst: Number(facts.worst_line_pct), partnersShare };
  }
  expect(await worstDiscountThrough(direct)).toMatchObject({ channel: 'DIRECT', worst: 0 });
  const { channel, worst, partnersShare } = await worstDiscountThrough(twoTier);
  expect(channel).toBe('T2');
  expect(worst).toBeGreaterThan(10);
  expect(worst).toBeCloseTo(partnersShare, 2);
});

test('a contract that is reversed and booked again keeps its number, cap and owner', async () => {
  const sale = await book(dealDesk, await submit(rep, await addQuote(app)));
  const [{ id, number, version }] = await contractsOf(sale.account_id);
  await dealDesk.call(updateContract, {
    id,
    version,
    owner_id: renewals.user.id,
    uplift_cap_pct: '2',
    non_renewal_reason: null,
  });
  await take(dealDesk, sale, 'reverse_booking');
  expect(await contractsOf(sale.account_id)).toEqual([]);
  await expect(addContract(dealDesk, sale.account_id, { number })).rejects.toThrow('whose booking was reversed');
  await take(dealDesk, sale, 'book');
  expect(await contractsOf(sale.account_id)).toMatchObject([
    { id, number, uplift_cap_pct: '2', owner: { id: renewals.user.id } },
  ]);
});

test('of raising a quote on a contract and reversing its booking at once, one wins and the other is told why', async () => {
  const raises = [
    (contract) => renew([contract]),
    (contract, { opportunity_id }) => dealDesk.call(raiseRenewal, { contract_ids: [contract.id], opportunity_id }),
    ({ id }) => renewals.call(raiseMidTermQuote, { contract_id: id, deal_type: 'U', start_date: '2027-03-01' }),
  ];
  for (const raise of [...raises, ...raises]) {
    const sale = await book(dealDesk, await submit(rep, await addQuote(app)));
    const [contract] = await contractsOf(sale.account_id);
    const outcomes = await Promise.allSettled([
      raise(contract, sale),
      dealDesk.call(moveQuote, {
        id: sale.id,
        version: sale.version,
        action: 'reverse_booking',
        reason: 'Wrong order',
      }),
    ]);
    expect(outcomes.map((outcome) => String(outcome.reason?.code ?? 'done')).sort()).toEqual(['CONFLICT', 'done']);
  }
});

test('the list has open contracts first, and the tiles count a renewed contract as its successor', async () => {
  const account = await newAccount();
  const renewed = await addContract(dealDesk, account, { end_date: '2027-01-31' });
  const open = await addContract(dealDesk, account, { end_date: '2027-02-10' });
  await submitAndBook(await renew([renewed]));
  await app.ctx.db.updateTable('accounts').set({ name: 'Tiles Ltd' }).where('id', '=', account).execute();
  const { contracts, views } = await renewals.call(listContracts, { view: '30', text: 'Tiles Ltd' });
  expect(contracts.map(({ id }) => id)).toEqual([open.id, renewed.id]);
  expect(views[30]).toMatchObject({ count: 2, open_count: 1, open_usd: '10000.00' });
  expect(views.all).toMatchObject({ count: 3, renewed_count: 1, recurring_usd: '20500.00' });
});

test("an account's lines and holdings come a page at a time", async () => {
  const account_id = await newAccount();
  const { id } = await addContract(
    dealDesk,
    account_id,
    {},
    Array.from({ length: 30 }, (_, index) => ({ sku: index < 29 ? 'NM-CLOUD' : 'NM-WIFI' })),
  );
  const other = await addContract(dealDesk, account_id, { quantity: 7 });
  const { lines, count } = await rep.call(listContractLines, { id, page: 1 });
  expect([count, lines.length, lines.at(-1).sku]).toEqual([30, 5, 'NM-WIFI']);
  const holdings = (rest) => rep.call(listHoldings, { account_id, on: '2027-01-01', ...rest });
  expect(await holdings({ page: 1, page_size: 1 })).toMatchObject({
    count: 2,
    holdings: [{ sku: 'NM-WIFI', until: '2027-03-31' }],
  });
  expect((await holdings({ beside_contract_id: id })).holdings).toMatchObject([
    { quantity: 7, contract_numbers: [other.number] },
  ]);
  await expect((await app.as('rep2')).call(listHoldings, { account_id, on: '2027-01-01' })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('contracts that the first release stored get the figures that booking now gives', async () => {
  const account = await newAccount();
  const contracts = [
    await addContract(dealDesk, account),
    await addContract(dealDesk, account, { end_date: '2027-08-17', quantity: 7 }),
  ];
  const quote = await renew(contracts, { end_date: '2029-01-20' });
  await edit(quote, adding('NM-WIFI', 3), adding('PS-DAY', 2), {
    type: 'set_fields',
    fields: { adjustment: '-777.77' },
  });
  await submitAndBook(quote);
  await upsell(contracts[0]);
  const detail = await priced(quote);
  const { fields } = detail.quote;
  const unadjusted = grantedBy(explainLines(toPricingInput({ ...detail, fields })), { ...fields, adjustment: null });
  const figures = (db) =>
    sql`select
      (select json_agg(json_build_array(recurring_net::text, open_net::text, retained_net::text) order by end_date)
        from contracts where account_id = ${account}) as contracts,
      (select json_agg(json_build_array(recurring_net::text, entitlements) order by position)
        from contract_lines where quote_id = ${quote.id}) as lines,
      (select json_agg(renewal order by contract_id) from contract_renewals renewal where quote_id = ${quote.id}) as renewals,
      -- The release did not keep a line's contracted price apart from the one that the seller entered.
      (select json_agg(contracted - 'unit_price' order by sort_key, id) from quote_lines where quote_id = ${quote.id}) as contracted`
      .execute(db)
      .then(({ rows }) => rows);
  const expected = await figures(app.ctx.db);
  const { lines } = (await contractsOf(account)).at(-1);

  const trial = await app.ctx.db.startTransaction().execute();
  try {
    await sql
      .raw(`drop table contract_renewals, reversed_contracts; alter table contracts drop column open_net;
      alter table quote_lines drop column contracted; update contracts set recurring_net = 0, retained_net = null`)
      .execute(trial);
    for (const [index, { entitlements }] of unadjusted.entries()) {
      const stored = {
        entitlements: JSON.stringify(entitlements),
        recurring_net: entitlements.at(-1).yearly_net ?? '0',
      };
      await trial.updateTable('contract_lines').set(stored).where('id', '=', lines[index].id).execute();
    }
    await sql.raw(contractHistory).execute(trial);
    expect(await figures(trial)).toEqual(expected);
  } finally {
    await trial.rollback().execute();
  }
});

test('a long quote is booked whole and in order, and each support line stays with its hardware', async () => {
  const account_id = await newAccount();
  const pairs = Array.from({ length: 120 }, (_, index) => {
    const id = randomUUID();
    return [
      { id, sku: 'NM-APP-300', quantity: index + 1 },
      { sku: 'SUP-STD', parent_id: id },
    ];
  });
  // The odd line in front parts one pair between two batches.
  const lines = [{ sku: 'NM-CLOUD', quantity: 1 }, ...pairs.flat()];
  const opportunity = await addOpportunity(app, { account_id, team: ['renewals'] });
  await submitAndBook(await addQuote(app, { owner: 'renewals', opportunity, lines }));
  const [{ lines: booked }] = await contractsOf(account_id);
  expect(booked.map(({ sku, parent_id }) => [sku, parent_id])).toEqual(
    lines.map(({ sku }, index) => [sku, sku === 'SUP-STD' ? booked[index - 1].id : null]),
  );
});
