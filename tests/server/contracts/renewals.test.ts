import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { contractRows } from '../../../mocks/demo/company/contracts.ts';
import { importContracts } from '../../../src/core/features/contracts/import-operations.ts';
import {
  getRenewal,
  listContracts,
  raiseMidTermQuote,
  raiseRenewal,
  raiseTrueUp,
  previewTrueUp,
  setRenewalScope,
} from '../../../src/core/features/contracts/operations.ts';
import { copyQuote } from '../../../src/core/quote/operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { stepsOf } from '../../support/approvals.ts';
import { addContract, book, take } from '../../support/contracts.ts';
import { addOpportunity, addQuote, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { sceneOf } from './scene.ts';

const app = await startTestApp();
const { dealDesk, renewals, rep, newAccount, contractsOf, unitsOwned, priced, edit } = await sceneOf(app);
const renew = (contracts, rest = {}) =>
  renewals.call(raiseRenewal, { contract_ids: contracts.map(({ id }) => id), ...rest });

async function withYearlyUplift(percent, work) {
  const remove = () => app.ctx.db.deleteFrom('app_settings').where('name', '=', 'yearly_uplift_pct').execute();
  await remove();
  await app.ctx.db
    .insertInto('app_settings')
    .values({ name: 'yearly_uplift_pct', value: json(percent) })
    .execute();
  await work().finally(remove);
}

test('booking makes a contract with entitlements by year, and its renewal carries the final year on', async () => {
  const appliance = randomUUID();
  const sale = await addQuote(app, {
    fields: { contract_length: 24, discount_pct: '10', sales_channel: 'T2' },
    lines: [
      { sku: 'NM-CLOUD', quantities: [10, 15] },
      { sku: 'NM-FLOW', quantity: 100 },
      { id: appliance, sku: 'NM-APP-300', quantity: 2 },
      { sku: 'SUP-STD', parent_id: appliance },
      { sku: 'PS-DAY', quantity: 1 },
    ],
  });
  await book(dealDesk, await submit(rep, sale));
  expect(await unitsOwned(sale.account_id, '2027-01-31')).toEqual({});
  expect(await unitsOwned(sale.account_id, '2028-01-31')).toMatchObject({ 'NM-CLOUD': 10, 'SUP-STD': 2 });
  expect(await unitsOwned(sale.account_id, '2028-02-01')).toMatchObject({ 'NM-CLOUD': 15 });
  expect(await unitsOwned(sale.account_id, '2029-02-01')).toEqual({ 'NM-APP-300': 2, 'PS-DAY': 1 });

  const renewal = await renew(await contractsOf(sale.account_id));
  expect(renewal.fields).toMatchObject({
    contract_start_date: '2029-02-01',
    contract_length: 12,
    sales_channel: 'T2',
    deal_type: 'R',
  });
  expect((await priced(renewal)).lines).toMatchObject([
    { sku: 'NM-CLOUD', quantity: 15, unit_list_price: '1260', discount_pct: '10', baseline_unit_price: '1134' },
    { sku: 'NM-FLOW', quantity: 100, unit_list_price: '299.25' },
    { sku: 'SUP-RENEW', quantity: 2, unit_list_price: '1995', discount_pct: '10' },
  ]);
  expect((await submit(renewals, renewal)).status_id).toBe('APPROVED');
});

test('an unchanged renewal of a deep discount needs no approval, and a deeper one does', async () => {
  const contract = await addContract(dealDesk, await newAccount(), {
    uplift_cap_pct: '3',
    discount_pct: '25',
    unit_price: '1200',
  });
  const deeper = await renew([contract]);
  const [line] = (await priced(deeper)).lines;
  expect(line).toMatchObject({ unit_list_price: '1236', net: '9270.00' });
  await edit(deeper, { type: 'update_lines', lines: [{ id: line.id, discount_pct: '35' }] });
  expect((await submit(renewals, deeper)).status_id).toBe('PENDING_APPROVAL');
  await take(renewals, deeper, 'recall');
  expect((await submit(renewals, await renew([contract]))).status_id).toBe('APPROVED');
});

test('the bridge explains the new recurring revenue, and a retired SKU is replaced', async () => {
  const contract = await addContract(dealDesk, await newAccount(), {}, [
    { sku: 'NM-CLASSIC' },
    { sku: 'NM-WIFI', unit_price: '400' },
    { sku: 'NM-API', quantity: 1 },
  ]);
  const quote = await renew([contract]);
  const [, wifi, api] = (await priced(quote)).lines;
  await edit(
    quote,
    { type: 'update_lines', lines: [{ id: wifi.id, quantity: 6 }] },
    { type: 'remove_lines', ids: [api.id] },
    { type: 'add_lines', lines: linesOf([{ sku: 'NM-CLOUD', quantity: 2 }]) },
  );
  const { bridge, notes } = await renewals.call(getRenewal, { id: quote.id });
  expect(bridge).toEqual({
    previous: '15000.00',
    uplift: '700.00',
    expansion: '2400.00',
    reduction: '-1680.00',
    churn: '-1000.00',
    renewed: '15420.00',
  });
  expect(notes.map(({ kind }) => kind)).toEqual(['replaced', 'dropped']);

  const rescope = async (rest) =>
    renewals.call(setRenewalScope, {
      id: quote.id,
      version: (await priced(quote)).quote.version,
      contract_ids: [contract.id],
      ...rest,
    });
  await rescope({ months: 24 });
  const { net, lines } = await priced(quote);
  expect(net).toBe('30840.00');
  await edit(quote, { type: 'update_lines', lines: [{ id: lines[1].id, quantity: 5 }] });
  await rescope({ restores: true });
  expect((await renewals.call(getRenewal, { id: quote.id })).bridge.churn).toBe('0.00');
});

test('a seller picks the contracts of a quote made on a renewal opportunity, but only that account’s', async () => {
  const opportunity = await addOpportunity(app, { fields: { deal_type: 'R' } });
  const { id, version } = await addQuote(app, { opportunity, lines: [] });
  const [own, foreign] = [
    await addContract(dealDesk, opportunity.account_id),
    await addContract(dealDesk, await newAccount()),
  ];
  await expect(rep.call(setRenewalScope, { id, version, contract_ids: [foreign.id] })).rejects.toThrow(
    'is not a contract of',
  );
  await expect(
    rep.call(setRenewalScope, { id, version, contract_ids: [own.id], end_date: '2028-06-30' }),
  ).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect((await rep.call(setRenewalScope, { id, version, contract_ids: [own.id] })).fields.contract_start_date).toBe(
    '2027-04-01',
  );
  expect((await priced({ id })).net).toBe('10500.00');
});

test('a contract line takes one submitted renewal at a time, copies included, and none once it is renewed', async () => {
  const account = await newAccount();
  const contract = await addContract(dealDesk, account);
  const quote_id = randomUUID();
  const [first, again] = await Promise.all([renew([contract], { quote_id }), renew([contract], { quote_id })]);
  expect(again.number).toBe(first.number);
  const [rival, copy] = [await renew([contract]), await renewals.call(copyQuote, { id: first.id })];
  const outcomes = await Promise.allSettled([submit(renewals, first), submit(renewals, rival)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const winner = outcomes[0].status === 'fulfilled' ? first : rival;
  await expect(submit(renewals, copy)).rejects.toThrow(`already on the submitted renewal ${winner.number}`);

  await book(dealDesk, winner);
  await expect(submit(renewals, copy)).rejects.toThrow('has already been renewed');
  expect((await contractsOf(account)).map(({ renewal_state }) => renewal_state)).toEqual(['renewed', 'open']);
  await take(dealDesk, winner, 'reverse_booking');
  expect((await contractsOf(account)).map(({ renewal_state }) => renewal_state)).toEqual(['accepted']);
});

test('booking checks again: two acceptances of one line cannot both be booked', async () => {
  const contract = await addContract(dealDesk, await newAccount());
  const [first, second] = [await renew([contract]), await renew([contract])];
  await submit(renewals, first);
  const setExpiry = (expires_at) =>
    app.ctx.db.updateTable('quotes').set({ expires_at }).where('id', '=', first.id).execute();
  await setExpiry('2027-01-01T00:00:00Z');
  await book(dealDesk, await submit(renewals, second));
  await setExpiry('2028-01-01T00:00:00Z');
  await expect(book(dealDesk, first)).rejects.toThrow('has already been renewed');
});

test('a co-term misses no day and charges none twice', async () => {
  const account = await newAccount();
  const ends = ['2027-03-31', '2027-06-30', '2027-09-30'];
  const contracts = [];
  for (const end_date of ends) contracts.push(await addContract(dealDesk, account, { end_date }));
  await expect(renew(contracts)).rejects.toThrow('common end');
  await expect(renew(contracts, { end_date: '2027-09-30' })).rejects.toThrow('Choose a day after 30-Sep-2027');
  const quote = await renew(contracts, { end_date: '2028-03-31' });
  expect(quote.is_coterm).toBe(true);
  expect((await renewals.call(getRenewal, { id: quote.id })).lines).toMatchObject([
    { start_date: '2027-04-01', prorations: ['1'], net: '10500.00' },
    { start_date: '2027-07-01', prorations: ['9/12'], net: '7875.00' },
    { start_date: '2027-10-01', prorations: ['6/12'], net: '5250.00' },
  ]);

  const late = (await priced(quote)).lines[1];
  await edit(quote, { type: 'update_lines', lines: [{ id: late.id, start_date: '2027-07-02' }] });
  await expect(submit(renewals, quote)).rejects.toThrow('must start on 01-Jul-2027');
  const { version } = (await priced(quote)).quote;
  await renewals.call(setRenewalScope, {
    id: quote.id,
    version,
    contract_ids: contracts.map(({ id }) => id),
    end_date: '2028-03-31',
  });
  await book(dealDesk, await submit(renewals, quote));
  for (const date of [...ends, '2027-04-01', '2027-07-01', '2027-10-01', '2028-03-31'])
    expect(await unitsOwned(account, date)).toEqual({ 'NM-CLOUD': 30 });
});

test('a line that starts in the second year of a co-term still carries exactly one renewal uplift', () =>
  withYearlyUplift('3', async () => {
    const account = await newAccount();
    const contracts = [
      await addContract(dealDesk, account),
      await addContract(dealDesk, account, { end_date: '2028-03-31' }),
    ];
    const quote = await renew(contracts, { end_date: '2029-03-31' });
    expect((await priced(quote)).lines.map(({ net }) => net)).toEqual(['21315.00', '10500.00']);
    expect((await submit(renewals, quote)).status_id).toBe('APPROVED');
  }));

const RAMP = {
  start_date: '2027-01-01',
  end_date: '2029-12-31',
  sku: 'SA-DEV-M',
  unit_price: '20',
  discount_pct: '15',
  quantity: 1000,
  quantity_2: 1500,
  quantity_3: 2000,
};
const usage = ({ id }, quantity, measured_on = '2027-07-01') => ({
  contract_id: id,
  measured_on,
  measured: [{ sku: 'SA-DEV-M', quantity }],
});

test('a true-up is billed as often as its contract', async () => {
  const sale = await addQuote(app, { fields: { billing_frequency: 'QUARTERLY' }, lines: [{ sku: 'NM-CLOUD' }] });
  await book(dealDesk, await submit(rep, sale));
  const [contract] = await contractsOf(sale.account_id);
  const measured = [{ sku: 'NM-CLOUD', quantity: 5 }];
  const { fields } = await renewals.call(raiseTrueUp, { ...usage(contract, 0), measured });
  expect(fields.billing_frequency).toBe('QUARTERLY');
});

test('a true-up charges what the ramp does not cover, and the same usage a second time yields nothing', () =>
  withYearlyUplift('3', async () => {
    const account = await newAccount();
    const contract = await addContract(dealDesk, account, RAMP);
    expect(await renewals.call(previewTrueUp, usage(contract, 1600))).toMatchObject({
      net: '6800.00',
      stretches: [
        { start_date: '2027-07-01', entitled: 1000, shortfall: 600, net: '5100.00' },
        { start_date: '2028-01-01', entitled: 1500, shortfall: 100, net: '1700.00' },
        { start_date: '2029-01-01', entitled: 2000, shortfall: 0, net: '0.00' },
      ],
    });
    const [quote, twin] = [
      await renewals.call(raiseTrueUp, usage(contract, 1600)),
      await renewals.call(raiseTrueUp, usage(contract, 1600)),
    ];
    expect((await priced(quote)).net).toBe('6800.00');
    await book(dealDesk, await submit(renewals, quote));

    expect(await unitsOwned(account, '2027-06-30')).toEqual({ 'SA-DEV-M': 1000 });
    expect(await unitsOwned(account, '2027-07-01')).toEqual({ 'SA-DEV-M': 1600 });
    await expect(submit(renewals, twin)).rejects.toThrow('Measure again');
    await expect(renewals.call(raiseTrueUp, usage(contract, 1600))).rejects.toThrow('nothing to true up');
    expect((await renewals.call(previewTrueUp, usage(contract, 900))).net).toBe('0.00');

    const later = await renewals.call(raiseTrueUp, usage(contract, 1700, '2027-10-01'));
    expect((await priced(later)).lines.map(({ quantity }) => quantity)).toEqual([100, 100]);
    await expect(take(dealDesk, quote, 'reverse_booking')).rejects.toThrow(`First reverse or archive ${later.number}.`);
    await take(renewals, later, 'archive');
    await take(dealDesk, quote, 'reverse_booking');
    expect(await unitsOwned(account, '2027-07-01')).toEqual({ 'SA-DEV-M': 1000 });
  }));

test('a true-up is refused outside the contract, and for a SKU that it does not have', async () => {
  const contract = await addContract(dealDesk, await newAccount());
  await expect(renewals.call(previewTrueUp, usage(contract, 5))).rejects.toMatchObject({
    fields: { measured_on: expect.any(String) },
  });
  await expect(renewals.call(previewTrueUp, usage(contract, 5, '2027-01-01'))).rejects.toThrow(
    'has no subscription SA-DEV-M',
  );
});

test('a mid-term addition ends with the contract, joins it, and renews with it', async () => {
  const account = await newAccount();
  const contract = await addContract(dealDesk, account);
  const quote = await renewals.call(raiseMidTermQuote, {
    contract_id: contract.id,
    deal_type: 'C',
    start_date: '2027-02-01',
  });
  await edit(
    quote,
    { type: 'add_lines', lines: linesOf([{ sku: 'NM-WIFI', quantity: 5 }]) },
    { type: 'set_fields', fields: { contract_end_date: '2027-04-30' } },
  );
  await expect(submit(renewals, quote)).rejects.toThrow('end with it on 31-Mar-2027');
  await edit(quote, { type: 'set_fields', fields: { contract_end_date: '2027-03-31' } });
  expect((await priced(quote)).net).toBe('400.00');
  await book(dealDesk, await submit(renewals, quote));
  expect(await contractsOf(account)).toMatchObject([{ number: contract.number, recurring_net: '12400.00' }]);
  const renewal = await renew([contract]);
  expect((await priced(renewal)).net).toBe('13020.00');
  // Lines that began on different days all renew from the same one.
  expect((await submit(renewals, renewal)).status_id).toBe('APPROVED');
});

test('a renewal line that is cut short has dates of its own', async () => {
  const quote = await renew([await addContract(dealDesk, await newAccount())]);
  const [{ id }] = (await priced(quote)).lines;
  await edit(quote, { type: 'update_lines', lines: [{ id, end_date: '2027-04-30' }] });
  expect(await stepsOf(renewals, await submit(renewals, quote))).toEqual([['Deal desk: pending']]);
});

test('contracted prices stay with their customer, their purpose and their channel', async () => {
  const account_id = await newAccount();
  const contract = await addContract(dealDesk, account_id, RAMP);
  const setting = (fields) => ({ type: 'set_fields', fields });

  const relabelled = await renew([contract]);
  await edit(relabelled, setting({ deal_type: 'TU' }));
  await expect(submit(renewals, relabelled)).rejects.toThrow('its deal type must be Renewal');

  const moved = await renew([contract]);
  const opportunity = app.ctx.db.updateTable('opportunities').where('id', '=', moved.opportunity_id);
  await opportunity.set({ account_id: await newAccount() }).execute();
  await expect(submit(renewals, moved)).rejects.toThrow('is not a contract of');

  const resold = await addOpportunity(app, { account_id, team: ['renewals'], fields: { sales_channel: 'T1' } });
  const trueUp = await renewals.call(raiseTrueUp, { ...usage(contract, 1600), opportunity_id: resold.id });
  await edit(trueUp, setting({ sales_channel: 'T1' }));
  await expect(submit(renewals, trueUp)).rejects.toThrow('its sales channel must be Direct');

  // A later start would put the second year's line in the first, under a baseline without its uplift.
  await edit(trueUp, setting({ sales_channel: 'DIRECT', contract_start_date: '2027-07-01' }));
  await expect(submit(renewals, trueUp)).rejects.toThrow('must start on 01-Jan-2027');
});

test('an expired renewal is restored beside the one that took its place', async () => {
  const contract = await addContract(dealDesk, await newAccount());
  const first = await submit(renewals, await renew([contract]));
  await app.ctx.db.updateTable('quotes').set({ expires_at: app.ctx.now() }).where('id', '=', first.id).execute();
  await take(renewals, first, 'archive');
  await submit(renewals, await renew([contract]));
  expect(await take(renewals, first, 'restore')).toMatchObject({ is_expired: true });
});

test('a retired SKU with no replacement renews as it is, and support on a subscription follows it', async () => {
  const parent_id = randomUUID();
  const sale = await addQuote(app, {
    lines: [
      { id: parent_id, sku: 'NM-ONPREM', quantity: 2 },
      { sku: 'SUP-STD', parent_id },
    ],
  });
  await book(dealDesk, await submit(rep, sale));
  await app.ctx.db.updateTable('products').set({ is_retired: true }).where('sku', '=', 'NM-ONPREM').execute();
  const quote = await renew(await contractsOf(sale.account_id));
  const { notes, bridge } = await renewals.call(getRenewal, { id: quote.id });
  expect(notes).toMatchObject([{ kind: 'retired' }]);
  expect(bridge).toMatchObject({ previous: '3960.00', uplift: '198.00', renewed: '4158.00' });
  expect((await submit(renewals, quote)).status_id).toBe('APPROVED');
});

test("each of the demo's contracts renews unchanged with nothing given away", async () => {
  await dealDesk.call(importContracts, { rows: contractRows('2027-01-15'), is_preview: false });
  const { contracts } = await renewals.call(listContracts, { text: 'EX-' });
  expect(contracts).toHaveLength(7);
  for (const contract of contracts) {
    const draft = await renew([contract]);
    await edit(draft, { type: 'set_fields', fields: { payment_term_days: 30 } });
    const { id } = await submit(renewals, draft);
    const revision = await app.ctx.db
      .selectFrom('quote_revisions')
      .select('discretionary_pct')
      .where('quote_id', '=', id)
      .executeTakeFirstOrThrow();
    expect(Number(revision.discretionary_pct), contract.number).toBeLessThanOrEqual(0);
  }
});

test('a renewal is drafted even when no earlier deal gives its payment term, which is then asked for', async () => {
  const { account_id } = await addOpportunity(app, { fields: { sales_channel: 'T1' } });
  const draft = await renew([await addContract(dealDesk, account_id)]);
  await expect(submit(renewals, draft)).rejects.toThrow('Payment term');
  await edit(draft, { type: 'set_fields', fields: { payment_term_days: 30 } });
  expect((await submit(renewals, draft)).status_id).toBe('APPROVED');
});
