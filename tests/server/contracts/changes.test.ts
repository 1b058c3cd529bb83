import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { getChangeStanding, raiseChange, setChange } from '../../../src/core/features/contracts/changes/operations.ts';
import {
  getRenewal,
  listHoldings,
  previewTrueUp,
  raiseMidTermQuote,
  raiseRenewal,
} from '../../../src/core/features/contracts/operations.ts';
import { acceptOffer, openOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { downloadDocument, sendQuote } from '../../../src/core/features/documents/operations.ts';
import { runReport } from '../../../src/core/features/reports/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { recurringChangeOf } from '../../../src/core/quote/revenue.ts';
import { beforeAndAfter } from '../../../src/core/quote/revisions/before-and-after.ts';
import { getBundle, publishBundle, saveBundleDraft } from '../../../src/core/reference/bundles/operations.ts';
import { billingSchedule } from '../../../src/core/reference/pricing/billing-schedule.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { solveTotal } from '../../../src/core/reference/pricing/solve-total.ts';
import { loadRevision } from '../../../src/server/quote/revisions/revisions.ts';
import { stepsOf } from '../../support/approvals.ts';
import { addContract, book, take } from '../../support/contracts.ts';
import { approveFully, docxText, pdfText } from '../../support/documents.ts';
import { addQuote, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { sceneOf } from './scene.ts';

const app = await startTestApp();
const { dealDesk, renewals, newAccount, contractsOf, unitsOwned, priced, edit } = await sceneOf(app);

const wanting = (bySku) => Object.entries(bySku).map(([sku, quantities]) => ({ sku, quantities }));
const change = ({ id }, effective_date, bySku = {}, rest = {}, user = renewals) =>
  user.call(raiseChange, { contract_id: id, effective_date, wanted: wanting(bySku), ...rest });
const rework = async ({ id }, given = {}) =>
  renewals.call(setChange, { id, version: (await priced({ id })).quote.version, ...given });
const adding = (...lines) => ({ type: 'add_lines', lines: linesOf(lines) });
const creditsOf = async (quote) =>
  (await priced(quote)).basis.change.credits.map(({ sku, quantity, amounts }) => [sku, quantity, amounts.net]);
const chargesOf = async (quote) => (await priced(quote)).lines.map(({ sku, quantity, net }) => [sku, quantity, net]);
const inputOf = async (quote) => {
  const detail = await priced(quote);
  return toPricingInput({ ...detail, fields: detail.quote.fields });
};
const factsOf = async ({ id }) =>
  (await app.ctx.db.selectFrom('quote_revisions').select('facts').where('quote_id', '=', id).executeTakeFirst()).facts;

async function approved(quote) {
  await submit(renewals, quote);
  return approveFully((login) => app.as(login), quote.id);
}
const booked = async (quote) => book(dealDesk, await approved(quote));

async function signThroughLink({ id }) {
  const email = `${randomUUID()}@example.org`;
  await renewals.call(sendQuote, { id, revision: 1, audience: 'CUSTOMER', email });
  await app.runJobs();
  const token = app.mail
    .find(({ to }) => to.includes(email))
    .links.at(-1)
    .split('#')[1];
  const document_sha256 = (await app.stranger.call(openOffer, { token })).document.sha256;
  await app.stranger.call(acceptOffer, { token, document_sha256, name: 'Jo', title: 'Buyer', purchase_order: 'PO-1' });
}

/** A contract from a booked quote that starts on 1 February 2027. */
async function sold(lines, fields = {}) {
  const quote = await booked(await addQuote(app, { owner: 'renewals', team: ['renewals', 'partner'], lines, fields }));
  return { ...(await contractsOf(quote.account_id))[0], net: (await priced(quote)).net };
}

/** 2027 and 2028, with 10 NM-CLOUD at 1,000 unless it is given other lines. */
const imported = async (lines?) =>
  addContract(dealDesk, await newAccount(), { start_date: '2027-01-01', end_date: '2028-12-31' }, lines);

describe('a swap of medium devices for large ones', () => {
  async function swap() {
    const contract = await imported([{ sku: 'SA-DEV-M', quantity: 2400, unit_price: '20' }, {}]);
    const quote = await change(contract, '2028-07-01', { 'SA-DEV-M': [null, 0] });
    await edit(quote, adding({ sku: 'SA-DEV-L', quantity: 2400 }));
    return { contract, quote };
  }

  test('credits the booked price, charges the catalog price, and needs no approval', async () => {
    const { quote } = await swap();
    const { lines, net } = await priced(quote);
    expect(await creditsOf(quote)).toEqual([['SA-DEV-M', 2400, '-24000.00']]);
    expect(lines).toMatchObject([{ sku: 'SA-DEV-L', start_date: '2028-07-01' }]);
    expect(Number(net)).toBe(Number(lines[0].net) - 24000);
    expect(billingSchedule(await inputOf(quote))).toEqual([{ date: '2028-07-01', amount: net }]);
    expect((await submit(renewals, quote)).status_id).toBe('APPROVED');
    const { result } = (await loadRevision(app.ctx, quote.id, 1)).snapshot;
    expect(Number(result.annual_contract_value)).toBe(2 * Number(net));
  });

  test('prints before and after, the credit and the charge', async () => {
    const { contract, quote } = await swap();
    await submit(renewals, quote);
    const file = (ext) => dealDesk.download(downloadDocument, { id: quote.id, ext, name: 'quote' });
    for (const text of [await pdfText(await file('pdf')), docxText(await file('docx'))]) {
      expect(text).toContain(`changes contract ${contract.number} from`);
      expect(text).toMatch(/Before and after.*SA-DEV-M.* 2,400 0 .*SA-DEV-L.* 0 2,400 /);
      expect(text).toMatch(/Charge [\d,.]+ Credit [-−]24,000\.00 Total/);
      expect(text).not.toContain('NM-CLOUD');
    }
  });

  test('prints a product with dates of its own from its start to its end', async () => {
    const { quote } = await swap();
    await edit(quote, adding({ sku: 'NM-FLOW', quantity: 3, start_date: '2028-10-01', end_date: '2028-11-30' }));
    const text = await pdfText(await dealDesk.download(downloadDocument, { id: quote.id, ext: 'pdf', name: 'quote' }));
    expect(text).toContain('NM-FLOW 01-Oct-2028 0 3 01-Dec-2028 0 0');
  });

  test('changes what is owned from its day, and what is trued up and renewed, until its booking is reversed', async () => {
    const { contract, quote } = await swap();
    await submit(renewals, quote);
    await book(dealDesk, quote);
    expect(await unitsOwned(contract.account_id, '2028-06-30')).toEqual({ 'SA-DEV-M': 2400, 'NM-CLOUD': 10 });
    expect(await unitsOwned(contract.account_id, '2028-07-01')).toEqual({ 'SA-DEV-L': 2400, 'NM-CLOUD': 10 });
    const usage = {
      contract_id: contract.id,
      measured_on: '2028-07-01',
      measured: [{ sku: 'SA-DEV-M', quantity: 100 }],
    };
    expect(JSON.stringify(await renewals.call(previewTrueUp, usage))).toContain('"1000.00"');
    const renewal = await renewals.call(raiseRenewal, { contract_ids: [contract.id] });
    expect((await priced(renewal)).lines.map(({ sku }) => sku)).toEqual(['NM-CLOUD', 'SA-DEV-L']);
    await expect(take(dealDesk, quote, 'reverse_booking')).rejects.toThrow(renewal.number);
    await take(renewals, renewal, 'archive');

    await take(dealDesk, quote, 'reverse_booking');
    expect(await unitsOwned(contract.account_id, '2028-07-01')).toEqual({ 'SA-DEV-M': 2400, 'NM-CLOUD': 10 });
    expect(await contractsOf(contract.account_id)).toMatchObject([{ recurring_net: '58000.00' }]);
  });
});

test('more units cost the contracted price, which is their baseline until the first quantity has doubled', async () => {
  const contract = await imported([{ unit_price: '600' }]);
  const [doubled, beyond] = [
    await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 20] }),
    await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 25] }),
  ];
  expect(await chargesOf(beyond)).toEqual([
    ['NM-CLOUD', 10, '6000.00'],
    ['NM-CLOUD', 5, '3000.00'],
  ]);
  // Undo sends a removed line again, without what ties it to the contract.
  const { id, sku, sort_key, quantity, start_date, end_date, unit_list_price } = (await priced(beyond)).lines[1];
  await edit(beyond, { type: 'remove_lines', ids: [id] });
  await edit(beyond, {
    type: 'add_lines',
    lines: [{ id, sku, sort_key, quantity, start_date, end_date, unit_list_price }],
  });
  await submit(renewals, doubled);
  expect(await factsOf(doubled)).toMatchObject({ worst_line_pct: '0.00', has_own_dates: false });
  await take(renewals, doubled, 'archive');
  await submit(renewals, beyond);
  expect(Number((await factsOf(beyond)).worst_line_pct)).toBeGreaterThanOrEqual(50);
});

test('added units take one line for all the years that are left, and one more beyond the doubled quantity', async () => {
  const contract = await sold([{ sku: 'NM-CLOUD', quantity: 1 }], { contract_length: 36, uplift_pct: '10' });
  // The years cost 1,200, 1,320 and 1,452, and half of the first is left.
  const quote = await change(contract, '2027-08-01', { 'NM-CLOUD': [3, 3, 3] });
  expect(await chargesOf(quote)).toEqual([
    ['NM-CLOUD', 1, '3372.00'],
    ['NM-CLOUD', 1, '3372.00'],
  ]);
  await edit(quote, { type: 'update_lines', lines: [{ id: (await priced(quote)).lines[1].id, discount_pct: '5' }] });
  await rework(quote, { effective_date: '2028-02-01', wanted: wanting({ 'NM-CLOUD': [null, 3, 5] }) });
  const { lines } = await priced(quote);
  expect(lines).toMatchObject([
    { quantity: 1, net: '2772.00' },
    { quantities: [0, 1, 3], discount_pct: '5', net: '5392.20' },
  ]);
  await submit(renewals, quote);
  expect(await factsOf(quote)).toMatchObject({ worst_line_pct: '5.00', has_own_dates: false });
});

test('a flat price in a contract with a yearly uplift stays flat on one line, and counts as no discount', async () => {
  const lines = [{ sku: 'NM-CLOUD', quantities: [4, 6, 6], uplift_pct: '0' }];
  const contract = await sold(lines, { contract_length: 36, uplift_pct: '10' });
  const quote = await change(contract, '2027-02-01', { 'NM-CLOUD': [7, 7, 7] });
  const [{ id, ...line }, ...others] = (await priced(quote)).lines;
  expect([line, ...others]).toMatchObject([{ quantities: [3, 1, 1], net: '6000.00' }]);
  await expect(edit(quote, { type: 'update_lines', lines: [{ id, quantities: [3, 2, 1] }] })).rejects.toThrow(
    'holds for 1',
  );
  await submit(renewals, quote);
  expect(await factsOf(quote)).toMatchObject({ worst_line_pct: '0.00' });
});

test('support that the seller adds to a charge stays when the change is worked out again', async () => {
  const contract = await imported([{ sku: 'NM-APP-300', quantity: 4, unit_price: '8900' }]);
  const quote = await change(contract, '2028-01-01', { 'NM-APP-300': [null, 5] });
  await edit(quote, adding({ sku: 'SUP-STD', parent_id: (await priced(quote)).lines[0].id }));
  await rework(quote, { wanted: wanting({ 'NM-APP-300': [null, 6] }) });
  expect(await chargesOf(quote)).toEqual([
    ['NM-APP-300', 2, '17800.00'],
    ['SUP-STD', undefined, '3560.00'],
  ]);
  await rework(quote, { wanted: [] });
  expect(await chargesOf(quote)).toEqual([]);
});

test('a product of the contract cannot be added as a line at its catalog price', async () => {
  const quote = await change(await imported(), '2028-01-01', { 'NM-CLOUD': [null, 0] });
  await expect(edit(quote, adding({ sku: 'NM-CLOUD', quantity: 10 }))).rejects.toThrow('raise the quantity');
});

test('a change that charges nothing is not held for its margin, and prints no empty list of products', async () => {
  const quote = await change(await imported(), '2028-01-01', { 'NM-CLOUD': [null, 0] });
  await submit(renewals, quote);
  const request = JSON.stringify(await (await app.as('finance')).call(quoteApproval, { quote_id: quote.id }));
  expect(request).toContain('Credit beyond the charge');
  expect(request).not.toMatch(/margin/i);
  const text = docxText(await dealDesk.download(downloadDocument, { id: quote.id, ext: 'docx', name: 'quote' }));
  expect(text).toMatch(/Credit [-−]10,000\.00 .*exclude tax/);
  expect(text).not.toContain('Products and services');
});

test('the buyer signs a change through a link, but not one that another change has overtaken', async () => {
  const contract = await imported([{}, { sku: 'NM-FLOW' }]);
  const first = await approved(await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 4] }));
  const second = await approved(await change(contract, '2028-01-01', { 'NM-FLOW': [null, 4] }));
  await signThroughLink(first);
  await take(dealDesk, first, 'book');
  expect(await unitsOwned(contract.account_id, '2028-01-01')).toEqual({ 'NM-CLOUD': 4, 'NM-FLOW': 10 });
  await expect(signThroughLink(second)).rejects.toThrow('cannot be accepted at the moment');
  expect((await priced(second)).quote.status_id).toBe('APPROVED');
});

test('units that are added for several years lapse only with the contract', async () => {
  const { account_id, ...contract } = await imported();
  await booked(await change(contract, '2027-07-01', { 'NM-CLOUD': [15, 15] }));
  const { holdings } = await dealDesk.call(listHoldings, { account_id, on: '2027-07-01' });
  expect(holdings).toMatchObject([{ quantity: 15, until: '2028-12-31' }]);
});

test('a later year of a ramp changes by itself, and units go back newest first', async () => {
  const contract = await imported([{ quantity_2: 20 }]);
  const more = await change(contract, '2027-07-01', { 'NM-CLOUD': [null, 24] });
  await edit(more, { type: 'update_lines', lines: [{ id: (await priced(more)).lines[0].id, discount_pct: '10' }] });
  await rework(more, { wanted: wanting({ 'NM-CLOUD': [null, 25] }) });
  await booked(more);
  expect(await unitsOwned(contract.account_id, '2027-12-31')).toEqual({ 'NM-CLOUD': 10 });
  expect(await creditsOf(await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 18] }))).toEqual([
    ['NM-CLOUD', 2, '-2000.00'],
    ['NM-CLOUD', 5, '-4500.00'],
  ]);
});

test('cancelling everything from the first day returns what was booked, and goes to deal desk and finance', async () => {
  const lines = [
    { sku: 'NM-CLOUD', quantities: [7, 30] },
    { sku: 'NM-FLOW', quantity: 133 },
  ];
  const contract = await sold(lines, { contract_length: 24, free_months: 2, discount_pct: '3', adjustment: '-123.45' });
  const quote = await change(contract, '2027-02-01', { 'NM-CLOUD': [0, 0], 'NM-FLOW': [0, 0] });
  expect((await priced(quote)).net).toBe(`-${contract.net}`);
  await submit(renewals, quote);
  expect(JSON.stringify(await stepsOf(dealDesk, quote))).toMatch(/Deal desk.*Finance/i);
  await book(dealDesk, await approveFully((login) => app.as(login), quote.id));
  expect(await contractsOf(contract.account_id)).toMatchObject([
    { recurring_net: '0.00', renewal_state: 'nothing_recurs' },
  ]);
});

test('a line whose years are not its contract’s is credited for each of its own', async () => {
  const contract = await imported();
  const upsell = await renewals.call(raiseMidTermQuote, {
    contract_id: contract.id,
    deal_type: 'U',
    start_date: '2027-07-01',
  });
  await edit(upsell, adding({ sku: 'NM-WIFI', quantity: 10 }));
  await booked(upsell);
  const cancelling = await change(contract, '2027-07-01', { 'NM-WIFI': [0, 0] });
  expect((await priced(cancelling)).net).toBe(`-${(await priced(upsell)).net}`);
  await booked(cancelling);
  expect(await unitsOwned(contract.account_id, '2028-12-31')).toEqual({ 'NM-CLOUD': 10 });
  const [{ lines }] = await contractsOf(contract.account_id);
  expect(new Set(lines[1].entitlements.map(({ net }) => net))).toEqual(new Set(['0.00']));
});

test('the margin that rules test is that of the charges, and reports count the credit and the cost that it saves', async () => {
  const pipeline = async () => {
    const { bars } = await dealDesk.call(runReport, { chart: 'pipeline_by_region' });
    return bars.flatMap(({ values }) => values).reduce((sum, value) => sum + Math.round(Number(value ?? 0) * 100), 0);
  };
  const contract = await imported([{}, { sku: 'NM-WIFI', unit_price: '400' }]);
  const [plain, swap] = [
    await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 20] }),
    await change(await imported([{}, { sku: 'NM-WIFI', unit_price: '400' }]), '2028-01-01', {
      'NM-CLOUD': [null, 20],
      'NM-WIFI': [null, 0],
    }),
  ];
  await submit(renewals, plain);
  const before = await pipeline();
  await submit(renewals, swap);
  expect((await pipeline()) - before).toBe(600_000);
  expect((await factsOf(swap)).margin_pct).toBe((await factsOf(plain)).margin_pct);
  const costs = await app.ctx.db.selectFrom('quote_revisions').select(['quote_id', 'cost']).execute();
  const costOf = ({ id }) => Number(costs.find(({ quote_id }) => quote_id === id).cost);
  expect(costOf(swap)).toBeLessThan(costOf(plain));
});

test('of two changes from one starting point only one is booked, and the other can be brought up to date', async () => {
  const contract = await imported([{}, { sku: 'NM-WIFI', unit_price: '400' }]);
  const rivals = [
    await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 4] }),
    await change(contract, '2028-01-01', { 'NM-CLOUD': [null, 2] }),
  ];
  for (const quote of rivals) await take(dealDesk, await approved(quote), 'accept');
  const outcomes = await Promise.allSettled(rivals.map((quote) => take(dealDesk, quote, 'book')));
  const loser = outcomes.findIndex(({ status }) => status === 'rejected');
  expect(outcomes[1 - loser].status).toBe('fulfilled');
  expect(outcomes[loser].reason.message).toContain('has changed since this quote was worked out');

  const quote = rivals[loser];
  await take(dealDesk, quote, 'void_acceptance');
  await take(renewals, quote, 'revise');
  expect(await renewals.call(getChangeStanding, quote)).toEqual({ is_outdated: true });
  await rework(quote);
  await booked(quote);
  expect((await unitsOwned(contract.account_id, '2028-01-01'))['NM-CLOUD']).toBe([4, 2][loser]);
});

test('only deal desk takes hardware back, and its support goes with it', async () => {
  const id = randomUUID();
  const contract = await sold([
    { id, sku: 'NM-APP-300', quantity: 2 },
    { sku: 'SUP-STD', parent_id: id },
  ]);
  const oneBack = [contract, '2027-08-01', { 'NM-APP-300': [1] }, {}];
  await expect(change(...oneBack)).rejects.toThrow('Only deal desk');
  const [appliance, support] = contract.lines.map(({ entitlements }) => Number(entitlements[0].net));
  expect(await creditsOf(await change(...oneBack, dealDesk))).toEqual([
    ['NM-APP-300', 1, (-appliance / 2).toFixed(2)],
    ['SUP-STD', 1, (-support / 4).toFixed(2)],
  ]);
});

test('a change keeps its contract’s terms and its day, and must change something', async () => {
  const contract = await sold(undefined, { proration: 'MONTH' });
  await expect(change(contract, '2027-05-10')).rejects.toThrow('such as 01-Jun-2027');
  await expect(change(contract, '2027-06-01', { 'NM-API': [1] })).rejects.toThrow('has no NM-API');
  const quote = await change(contract, '2027-06-01');
  await expect(submit(renewals, quote)).rejects.toThrow('This changes nothing yet');
  await expect(edit(quote, { type: 'set_fields', fields: { free_months: 2 } })).rejects.toThrow('A change keeps');
  await expect(edit(quote, adding({ sku: 'NM-API', start_date: '2027-05-01' }))).rejects.toThrow('cannot start before');
  await edit(quote, adding({ sku: 'NM-API' }));
  await rework(quote, { effective_date: '2027-09-01' });
  expect((await priced(quote)).lines).toMatchObject([{ sku: 'NM-API', start_date: '2027-09-01' }]);
});

test('setting the total and discounting move the charge, and never the credit', async () => {
  const quote = await change(await imported(), '2028-01-01', { 'NM-CLOUD': [null, 9] });
  await edit(quote, adding({ sku: 'NM-WIFI', quantity: 10 }));
  const [{ net: charge }] = (await priced(quote)).lines;
  const target = (Number(charge) * 0.95 - 1000).toFixed(2);
  await edit(quote, { type: 'set_fields', fields: solveTotal(await inputOf(quote), target) });
  expect((await priced(quote)).net).toBe(target);
  expect(await creditsOf(quote)).toEqual([['NM-CLOUD', 1, '-1000.00']]);
  await submit(renewals, quote);
  expect(await factsOf(quote)).toMatchObject({ discount_pct: '5.00' });
});

test('a reseller sees a credit at its own price, and never the distributor’s', async () => {
  const contract = await sold([{ sku: 'NM-CLOUD', quantity: 10 }, { sku: 'NM-API' }], { sales_channel: 'T2' });
  const quote = await approved(await change(contract, '2027-02-01', { 'NM-CLOUD': [3] }));
  const { credit } = (await loadRevision(app.ctx, quote.id, 1)).snapshot.result;
  const seen = await (await app.as('partner')).call(getQuote, quote);
  expect(seen.frozen.result.totals.net).toBe(credit.reseller);
  expect(JSON.stringify(seen)).not.toContain(credit.net);
  expect(JSON.stringify(seen)).not.toContain('NM-API');
});

describe('an early renewal', () => {
  const renewEarly = (contract) => change(contract, '2028-07-01', {}, { kind: 'early_renewal', months: 12 });

  async function submittedWithFreeMonth(contract) {
    const quote = await renewEarly(contract);
    await edit(quote, { type: 'set_fields', fields: { free_months: 1 } });
    return submit(renewals, quote);
  }

  test('credits the unused part on the quote for the new term', async () => {
    const quote = await renewEarly(await imported());
    expect(await creditsOf(quote)).toEqual([['NM-CLOUD', 10, '-5000.00']]);
    expect(await chargesOf(quote)).toEqual([['NM-CLOUD', 10, '10500.00']]);
    expect(billingSchedule(await inputOf(quote))).toEqual([{ date: '2028-07-01', amount: '5500.00' }]);
  });

  test('lists renewed hardware support at its contracted price, and reports the credit apart from the list price', async () => {
    const waterfall = async () => {
      const { bars } = await dealDesk.call(runReport, { chart: 'waterfall_by_cause', filters: { deal_type: 'R' } });
      return Object.fromEntries(bars.map(({ label, total }) => [label, Number(total)]));
    };
    const quote = await renewEarly(
      await imported([
        { sku: 'NM-APP-300', quantity: 4, unit_price: '8900' },
        { sku: 'SUP-STD', quantity: 4, unit_price: '1780', discount_pct: '10' },
      ]),
    );
    const [{ id }] = (await priced(quote)).lines;
    const chargeAt = async (unit_list_price) => {
      await edit(quote, { type: 'update_lines', lines: [{ id, unit_list_price }] });
      return priceQuote(await inputOf(quote)).lines[0];
    };
    // The contracted price is 1,780 and 5%, or 1,869, before its discount of 10%.
    expect(await chargeAt('2000')).toMatchObject({ list: '8000.00', net: '7200.00' });
    expect(await chargeAt('1800')).toMatchObject({ list: '7476.00', standard: '6728.40', net: '6480.00' });
    expect(await waterfall()).toEqual({});
    await submit(renewals, quote);
    expect(Number((await factsOf(quote)).list_usd)).toBe(7476);
    expect(await waterfall()).toEqual({
      List: 7476,
      'Volume and channel': -747.6,
      Discretionary: -248.4,
      Credits: -3204,
      Net: 3276,
    });
  });

  test('carries the later steps of a ramp from their agreed days, with no discount and no dates of their own', async () => {
    const term = { start_date: '2027-01-01', end_date: '2029-12-31' };
    const contract = await addContract(dealDesk, await newAccount(), term, [{ quantity_2: 30, quantity_3: 20 }]);
    const quote = await change(contract, '2027-07-01', {}, { kind: 'early_renewal', months: 12 });
    const steps = async () => (await priced(quote)).lines.map((line) => [line.quantity, line.start_date, line.net]);
    expect(await steps()).toEqual([
      [10, undefined, '10500.00'],
      [20, '2028-01-01', '10500.00'],
    ]);
    // By the end of the year there are 30 units either way, and each costs 50 more.
    expect(recurringChangeOf(priceQuote(await inputOf(quote)), (await priced(quote)).basis.change)).toBe('1500.00');
    await rework(quote, { effective_date: '2028-07-01' });
    expect(await steps()).toEqual([[30, undefined, '31500.00']]);
    await rework(quote, { effective_date: '2027-07-01', months: 36 });
    expect(await steps()).toEqual([
      [10, undefined, '31500.00'],
      [20, '2028-01-01', '21000.00'],
      [10, '2029-01-01', '15750.00'],
    ]);

    await edit(quote, { type: 'remove_lines', ids: [(await priced(quote)).lines[1].id] });
    await rework(quote, { months: 48 });
    expect((await steps()).map(([quantity]) => quantity)).toEqual([10, 10]);
    await booked(quote);
    expect(await factsOf(quote)).toMatchObject({ worst_line_pct: '0.00', has_own_dates: false });
    expect(await unitsOwned(contract.account_id, '2029-01-01')).toEqual({ 'NM-CLOUD': 20 });
    const { bridge } = await renewals.call(getRenewal, quote);
    expect(bridge).toMatchObject({ previous: '10000.00', uplift: '500.00', expansion: '10500.00' });
  });

  test('dates a step within a year in before and after, and lets a later change keep or replace it', async () => {
    const contract = await imported([{ quantity_2: 20 }]);
    const compared = async (quote) => {
      const detail = await priced(quote);
      const { days, holdings } = beforeAndAfter({ ...detail, fields: detail.quote.fields }, detail.basis.change);
      return holdings.flatMap(({ before, after }) => days.map((day, at) => `${day} ${before[at]} ${after[at]}`));
    };
    const early = await change(contract, '2027-07-01', {}, { kind: 'early_renewal' });
    expect(await compared(early)).toEqual([]);
    const without = await change(contract, '2027-07-01', {}, { kind: 'early_renewal' });
    await edit(without, { type: 'remove_lines', ids: [(await priced(without)).lines[1].id] });
    expect(await compared(without)).toEqual(['2027-07-01 10 10', '2028-01-01 20 10']);

    await booked(early);
    const successor = (await contractsOf(contract.account_id)).find(({ id }) => id !== contract.id);
    const quote = await change(successor, '2027-10-01', { 'NM-CLOUD': [11] });
    expect(await compared(quote)).toEqual(['2027-10-01 10 11', '2028-01-01 20 11']);
    await rework(quote, { wanted: [{ sku: 'NM-CLOUD', quantities: [11], keeps_steps: true }] });
    expect(await compared(quote)).toEqual(['2027-10-01 10 11', '2028-01-01 20 21']);
    expect([await chargesOf(quote), await creditsOf(quote)]).toEqual([[['NM-CLOUD', 1, '787.50']], []]);
    await rework(quote, { wanted: [{ sku: 'NM-CLOUD', quantities: [0], keeps_steps: true }] });
    expect(await compared(quote)).toEqual(['2027-10-01 10 0', '2028-01-01 20 0']);
  });

  test('prints and mails the names that Headroom gave it in the buyer’s language', async () => {
    const contract = await imported();
    const quote = await renewEarly(contract);
    await edit(quote, { type: 'set_fields', fields: { document_language: 'de' } });
    const { id } = await approved(quote);
    const text = docxText(await dealDesk.download(downloadDocument, { id, ext: 'docx', name: 'quote' }));
    expect(text).toContain(`Vorzeitige Verlängerung von ${contract.number}`);
    expect(text).not.toContain(`Renews ${contract.number}`);
    await renewals.call(sendQuote, { id, revision: 1, audience: 'CUSTOMER', email: 'einkauf@example.org' });
    await app.runJobs();
    expect(app.mail.find(({ to }) => to.includes('einkauf@example.org')).subject).toContain('Vorzeitige Verlängerung');
  });

  test('needs deal desk and finance for any free month', async () => {
    const quote = await submittedWithFreeMonth(await imported());
    expect(JSON.stringify(await stepsOf(dealDesk, quote))).toMatch(/Deal desk.*Finance/i);
  });

  test('ends the contract the day before, with no day covered twice, until it is reversed', async () => {
    const contract = await imported();
    const quote = await submittedWithFreeMonth(contract);
    await book(dealDesk, await approveFully((login) => app.as(login), quote.id));
    expect(await contractsOf(contract.account_id)).toMatchObject([
      { end_date: '2028-06-30', agreed_end_date: '2028-12-31', renewal_state: 'renewed', recurring_net: '10000.00' },
      { start_date: '2028-07-01', end_date: '2029-06-30', recurring_net: '10500.00' },
    ]);
    for (const day of ['2028-06-30', '2028-07-01', '2029-06-30'])
      expect(await unitsOwned(contract.account_id, day)).toEqual({ 'NM-CLOUD': 10 });
    await expect(change(contract, '2028-03-01')).rejects.toThrow('was renewed early');

    await take(dealDesk, quote, 'reverse_booking');
    expect(await contractsOf(contract.account_id)).toMatchObject([{ end_date: '2028-12-31', agreed_end_date: null }]);
    expect(await unitsOwned(contract.account_id, '2028-12-31')).toEqual({ 'NM-CLOUD': 10 });
  });
});

describe('a reconfigured bundle', () => {
  async function soldBundle() {
    const sale = await addQuote(app, { owner: 'renewals', lines: [] });
    const id = randomUUID();
    const options = { 'nm-psu-ac': 'NM-PSU-AC', 'nm-card-1g': 'NM-CARD-1G', 'nm-flow': 'NM-FLOW', rails: '00422' };
    await edit(
      sale,
      adding(
        { id, sku: 'NM-APP-300', quantity: 2, bundle_number: 1 },
        ...Object.entries(options).map(([option_id, sku]) => ({
          sku,
          option_id,
          bundle_id: id,
          option_quantity: 1,
          quantity: 2,
        })),
      ),
    );
    return (await contractsOf((await booked(sale)).account_id))[0];
  }
  const having = (contract, quantities) => ({
    reconfigured: [
      {
        contract_line_id: contract.lines[0].id,
        options: Object.entries(quantities).map(([option, quantity]) => ({ path: [option], quantity })),
      },
    ],
  });
  const reconfiguring = (contract, quantities) => change(contract, '2027-08-01', {}, having(contract, quantities));
  const FASTER = { 'nm-psu-ac': 2, 'nm-card-10g': 1, 'nm-cloud': 1 };

  test('must keep to the bundle’s rules', async () => {
    const contract = await soldBundle();
    await expect(reconfiguring(contract, { ...FASTER, 'nm-card-1g': 1 })).rejects.toThrow(/slot/);
    await expect(reconfiguring(contract, { ...FASTER, unknown: 1 })).rejects.toThrow('has no option unknown');
    await expect(change(contract, '2027-08-01', { 'NM-FLOW': [5] }, having(contract, FASTER))).rejects.toThrow(
      'already changes',
    );
  });

  test('brings its options when its quantity is raised, except one whose quantity is typed', async () => {
    const contract = await soldBundle();
    const quote = await change(contract, '2027-08-01', { 'NM-APP-300': [3] });
    const products = async () => (await priced(quote)).lines.filter(({ parent_id }) => !parent_id);
    const skus = ['NM-APP-300', 'NM-PSU-AC', 'NM-CARD-1G', '00422', 'NM-FLOW'];
    const lineOf = (sku) => contract.lines.find((line) => line.sku === sku).id;
    expect(await products()).toMatchObject(skus.map((sku) => ({ sku, quantity: 1, contract_line_id: lineOf(sku) })));
    expect((await products())[3].net).toBe('0.00');
    await booked(quote);
    expect(await factsOf(quote)).toMatchObject({ worst_line_pct: '0.00', has_zero_price: false });
    const next = await reconfiguring(contract, { 'nm-psu-ac': 1, 'nm-card-10g': 1, rails: 1 });
    expect((await priced(next)).basis.change.bundles).toMatchObject([{ quantity: 3 }]);
    expect(await chargesOf(next)).toEqual([
      ['NM-CARD-10G', 3, '9600.00'],
      ['SUP-STD', undefined, '960.00'],
    ]);
    expect((await creditsOf(next)).map(([sku, quantity]) => `${quantity} ${sku}`)).toEqual(['2 NM-FLOW', '1 NM-FLOW']);
    await take(renewals, next, 'archive');
    await take(dealDesk, quote, 'reverse_booking');
    for (const action of ['void_acceptance', 'revise']) await take(dealDesk, quote, action);
    await rework(quote, { wanted: wanting({ 'NM-APP-300': [3], 'NM-FLOW': [2] }) });
    expect((await products()).map(({ sku }) => sku)).toEqual(skus.slice(0, 4));
    await expect(change(contract, '2027-08-01', { 'NM-APP-300': [3] }, having(contract, FASTER))).rejects.toThrow(
      'at once',
    );
  });

  test('exchanges support that is a share of the price for a level with its own price, on further units too', async () => {
    const admin = await app.as('admin');
    const [sku, options] = ['NM-APP-600', ['SUP-STD', 'SUP-4H'].map((level) => ({ id: level, sku: level }))];
    const definition = { groups: [{ id: 'level', name: 'Support level', max: 1, options }] };
    await admin.call(saveBundleDraft, { ...(await admin.call(getBundle, { sku })), sku, definition });
    await admin.call(publishBundle, { sku, version: (await admin.call(getBundle, { sku })).version });
    const [sale, id] = [await addQuote(app, { owner: 'renewals', lines: [] }), randomUUID()];
    const level = { sku: 'SUP-STD', parent_id: id, bundle_id: id, option_id: 'SUP-STD', option_quantity: 1 };
    await edit(sale, adding({ id, sku, bundle_number: 2 }, level));
    const [contract] = await contractsOf((await booked(sale)).account_id);
    await booked(await change(contract, '2027-02-01', { [sku]: [2] }));

    const quote = await reconfiguring(contract, { 'SUP-4H': 1 });
    const half = (-Number(contract.lines[1].entitlements[0].net) / 2).toFixed(2);
    expect(await creditsOf(quote)).toEqual([
      ['SUP-STD', 1, half],
      ['SUP-STD', 1, half],
    ]);
    expect(await chargesOf(quote)).toEqual([['SUP-4H', 2, '1900.00']]);
  });

  test('charges new options, credits subscriptions, and is the starting point of the next change', async () => {
    const contract = await soldBundle();
    const quote = await reconfiguring(contract, FASTER);
    const { lines } = await priced(quote);
    expect(lines.filter(({ parent_id }) => !parent_id)).toMatchObject([
      { sku: 'NM-PSU-AC', quantity: 2, contract_line_id: contract.lines[1].id },
      { sku: 'NM-CARD-10G', quantity: 2 },
      { sku: 'NM-CLOUD', quantity: 1, bundle_discount_pct: '10', net: '540.00' },
    ]);
    expect(await creditsOf(quote)).toMatchObject([['NM-FLOW', 2, expect.any(String)]]);
    await expect(edit(quote, { type: 'remove_lines', ids: [lines.at(-1).id] })).rejects.toThrow('Reconfigure');
    await rework(quote);
    expect((await priced(quote)).lines).toHaveLength(lines.length);
    await booked(quote);

    const next = await change(contract, '2027-09-01');
    expect((await priced(next)).basis.change.bundles).toMatchObject([
      { options: having(contract, FASTER).reconfigured[0].options },
    ]);
    // The customer has kept the first cards, so going back to them costs nothing.
    await rework(next, having(contract, { 'nm-psu-ac': 2, 'nm-card-1g': 1 }));
    expect(await chargesOf(next)).toEqual([]);
    expect(await creditsOf(next)).toEqual([['NM-CLOUD', 1, '-450.00']]);
  });
});
