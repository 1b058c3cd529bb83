import { expect, onTestFinished, test } from 'vitest';
import { DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import {
  copyLegacyQuote,
  getLegacyQuote,
  importContracts,
  importLegacyQuotes,
  removeLegacyQuote,
} from '../../../src/core/features/contracts/import-operations.ts';
import {
  getAccountContracts,
  getContract,
  listContracts,
  raiseMidTermQuote,
  raiseRenewal,
  removeContract,
  updateContract,
} from '../../../src/core/features/contracts/operations.ts';
import { sendReminders } from '../../../src/server/features/contracts/reminders.ts';
import { addContract, take } from '../../support/contracts.ts';
import { addOpportunity } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';
import { sceneOf } from './scene.ts';

const app = await startTestApp();
const { dealDesk, renewals, rep, newAccount, contractsOf, priced } = await sceneOf(app);
const legacyNamed = (number) =>
  app.ctx.db
    .selectFrom('legacy_quotes')
    .select('quote_id')
    .where('legacy_number', '=', number)
    .executeTakeFirstOrThrow();

test('the area counts what ends within each window, to the day', async () => {
  const account = await newAccount();
  for (const [index, end_date] of [
    '2027-01-14',
    '2027-01-15',
    '2027-02-14',
    '2027-02-15',
    '2027-05-15',
    '2027-05-16',
  ].entries()) {
    await addContract(dealDesk, account, { number: `WINDOW-${index}`, end_date, owner: 'dealdesk2@example.com' });
  }
  const { views, contracts } = await renewals.call(listContracts, { view: '30', text: 'window-' });
  expect(contracts.map(({ number }) => number)).toEqual(['WINDOW-1', 'WINDOW-2']);
  expect(views).toMatchObject({
    overdue: { count: 1 },
    30: { count: 2, recurring_usd: '20000.00' },
    60: { count: 3 },
    120: { count: 4 },
    all: { count: 6 },
  });
  expect((await renewals.call(listContracts, { text: 'window-', is_mine: true })).contracts).toEqual([]);
});

test('contracts are hidden from other sellers and from partners', async () => {
  const { account_id } = await addOpportunity(app, { fields: { sales_channel: 'T1' } });
  const { id } = await addContract(dealDesk, account_id, { reseller: DEMO_RESELLER.name });
  expect((await rep.call(getContract, { id })).partner_account_id).toBe(DEMO_RESELLER.id);
  const [stranger, partner] = [await app.as('rep2'), await app.as('partner')];
  await expect(stranger.call(getContract, { id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(stranger.call(getAccountContracts, { account_id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(
    partner.call(raiseMidTermQuote, { contract_id: id, deal_type: 'U', start_date: '2027-02-01' }),
  ).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('only deal desk sets a cap, and a stale change is refused', async () => {
  const { id, version, owner } = await addContract(dealDesk, await newAccount());
  const change = { id, version, owner_id: owner.id, uplift_cap_pct: null, non_renewal_reason: null };
  await expect(renewals.call(updateContract, { ...change, uplift_cap_pct: '0' })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  expect(
    (await renewals.call(updateContract, { ...change, non_renewal_reason: 'Closing the site' })).renewal_state,
  ).toBe('not_renewing');
  await expect(dealDesk.call(updateContract, change)).rejects.toMatchObject({ code: 'STALE' });
});

test('an import names every problem, stores all or nothing, and skips what it has already', async () => {
  const account = await newAccount();
  // A second account of the same name makes that name ambiguous.
  await newAccount();
  const good = {
    row: 2,
    number: 'IMP-1',
    account,
    start_date: '2026-01-01',
    end_date: '2027-12-31',
    currency_code: 'USD',
    sku: 'nm-cloud',
    quantity: 3,
    quantity_2: 5,
    unit_price: '100',
  };
  const hardware = { ...good, row: 3, sku: '417', quantity_2: undefined };
  const bad = [
    { ...good, row: 4, end_date: '2027-11-30' },
    { ...good, row: 5, number: 'IMP-2', account: 'Nobody Ltd', sku: 'NOPE' },
    { ...good, row: 6, number: 'IMP-3', quantity_3: 9, currency_code: 'KWD' },
    { ...good, row: 7, number: 'IMP-4', account: 'Test Customer Inc.', reseller_pct: '20' },
  ];
  const { problems } = await dealDesk.call(importContracts, { rows: [good, ...bad], is_preview: true });
  expect(problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
    '4 end_date',
    '5 account',
    '5 sku',
    '6 currency_code',
    '6 quantity_3',
    '7 account',
    '7 reseller_pct',
  ]);
  await expect(dealDesk.call(importContracts, { rows: [good, ...bad], is_preview: false })).rejects.toThrow(
    'Nothing was imported',
  );
  expect(await contractsOf(account)).toEqual([]);

  const run = () => dealDesk.call(importContracts, { rows: [good, hardware], is_preview: false });
  expect((await run()).records).toMatchObject([{ net: '1100.00', is_new: true }]);
  expect((await run()).records).toMatchObject([{ is_new: false }]);
  const [contract] = await contractsOf(account);
  expect(contract).toMatchObject({ recurring_net: '500.00', lines: [{ sku: 'NM-CLOUD' }, { sku: '00417' }] });

  const renewal = await renewals.call(raiseRenewal, { contract_ids: [contract.id] });
  const remove = () => dealDesk.call(removeContract, { id: contract.id, reason: 'Wrong prices' });
  await expect(remove()).rejects.toThrow(renewal.number);
  await take(renewals, renewal, 'archive');
  await remove();
  expect(await contractsOf(account)).toEqual([]);
});

test("a legacy quote stays as it was, and its copy takes today's products and prices", async () => {
  const opportunity = await addOpportunity(app);
  const shared = {
    number: 'OLD-1',
    opportunity: opportunity.id,
    issued_on: '2021-03-04',
    currency_code: 'USD',
    quantity: 2,
    amount: '100.1',
  };
  const rows = [
    { sku: 'NM-CLASSIC', discount_pct: '5' },
    { sku: 'GONE' },
    { sku: 'SUP-STD' },
    { sku: 'NM-APP-300' },
    { sku: 'SUP-STD' },
  ].map((line, row) => ({ ...shared, ...line, row }));
  await dealDesk.call(importLegacyQuotes, { rows, is_preview: false });
  const { quote_id: id } = await legacyNamed('OLD-1');
  const legacy = await rep.call(getLegacyQuote, { id });
  expect(legacy.total).toBe('500.50');
  expect(legacy.lines.map(({ copies_as }) => copies_as)).toEqual(['NM-CLOUD', null, null, 'NM-APP-300', 'SUP-STD']);
  await expect(take(dealDesk, { id }, 'reverse_booking')).rejects.toThrow('legacy');
  const copy = await rep.call(copyLegacyQuote, { id, opportunity_id: opportunity.id });
  expect(copy).toMatchObject({ quote_type: 'STANDARD', status_id: 'INCOMPLETE' });
  expect((await priced(copy)).net).toBe('25080.00');
});

test('a legacy quote keeps its credit, its copy covers the supported units or asks, and it can be removed', async () => {
  const { id: opportunity_id } = await addOpportunity(app);
  async function imported(supported) {
    const rows = [
      { sku: 'NM-APP-300', quantity: 2 },
      { sku: 'NM-APP-300', quantity: 3 },
      { sku: 'NM-CLOUD', quantity: -1, amount: '-500.25' },
      { sku: 'SUP-STD', quantity: supported },
    ].map((line, row) => ({
      row,
      number: 'OLD-2',
      opportunity: opportunity_id,
      issued_on: '2021-03-04',
      currency_code: 'USD',
      amount: '100',
      ...line,
    }));
    await dealDesk.call(importLegacyQuotes, { rows, is_preview: false });
    return (await legacyNamed('OLD-2')).quote_id;
  }
  const skusOf = async (copy) => (await priced(copy)).lines.map(({ sku }) => sku);

  const wrong = await imported(4);
  expect((await rep.call(getLegacyQuote, { id: wrong })).total).toBe('-200.25');
  await expect(rep.call(copyLegacyQuote, { id: wrong, opportunity_id })).rejects.toThrow(
    'Choose the lines that it covers',
  );
  const answered = await rep.call(copyLegacyQuote, { id: wrong, opportunity_id, support: [{ line: 3, covers: [0] }] });
  await expect(
    dealDesk.call(removeLegacyQuote, { id: answered.id, reason: 'Not a legacy quote' }),
  ).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await dealDesk.call(removeLegacyQuote, { id: wrong, reason: 'Wrong quantity' });
  expect(await skusOf(answered)).toEqual(['NM-APP-300', 'SUP-STD', 'NM-APP-300']);

  const copy = await rep.call(copyLegacyQuote, { id: await imported(5), opportunity_id });
  expect(await skusOf(copy)).toEqual(['NM-APP-300', 'SUP-STD', 'NM-APP-300', 'SUP-STD']);
});

test('an owner is reminded once in each window', async () => {
  await addContract(dealDesk, await newAccount(), {
    number: 'REMIND-1',
    end_date: '2027-04-15',
    owner: 'gam@example.com',
  });
  // It starts in the past, because jobs that ran in the future would delete the other tests' sessions.
  app.advance({ days: -35 });
  onTestFinished(() => app.setTime(TEST_START));
  async function remindersAfter(days) {
    app.advance({ days });
    await sendReminders(app.ctx);
    await app.runJobs();
    return app.mail.filter(({ to, text }) => to.includes('gam@example.com') && text.includes('REMIND-1')).length;
  }
  expect([await remindersAfter(4), await remindersAfter(1), await remindersAfter(29), await remindersAfter(1)]).toEqual(
    [0, 1, 1, 2],
  );
});
