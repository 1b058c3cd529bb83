import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { UNCOSTED_SKU } from '../../../mocks/demo/seeds/seed-costs.ts';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { setQuoteLock } from '../../../src/core/quote/operations.ts';
import { exchangeRates, hardwareCosts, markups, unitCosts } from '../../../src/core/reference/costs/cost-tables.ts';
import { getQuoteMargin, lookUpCosts, overrideCost } from '../../../src/core/reference/costs/operations.ts';
import { searchAuditTrail } from '../../../src/core/reference/settings/operations.ts';
import { usdRate } from '../../../src/server/reference/costs/usd-rate.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, desk, finance] = [await app.as('rep'), await app.as('dealdesk'), await app.as('finance')];
const marginOf = ({ id }: { id: string }) => desk.call(getQuoteMargin, { id });

function appliances(quantity: number) {
  const id = randomUUID();
  return [
    { id, sku: 'NM-APP-300', quantity },
    { sku: 'SUP-STD', parent_id: id },
  ];
}

describe("the demo's costs", () => {
  const mixed = () => [
    { sku: 'SA-DEV-M', quantity: 1500 },
    { sku: 'NM-CLOUD', quantity: 20 },
    ...appliances(2),
    { sku: 'PS-DAY', quantity: 5 },
  ];

  test.each([
    ['a direct deal at 25% off', { discount_pct: '25' }, mixed, true],
    [
      'a two-tier ELA in euros at 25% off',
      { discount_pct: '25', sales_channel: 'T2', currency_code: 'EUR', contract_length: 36 },
      mixed,
      true,
    ],
    ['a one-year, two-tier deal at 25% off', { discount_pct: '25', sales_channel: 'T2' }, mixed, true],
    ['a deal at 60% off', { discount_pct: '60' }, mixed, false],
    ['hardware alone', {}, () => appliances(4), false],
  ])('%s', async (_deal, fields, lines, isAbove) => {
    const { margin_pct } = await marginOf(await addQuote(app, { fields, lines: lines() }));
    expect(Number(margin_pct) >= 60, String(margin_pct)).toBe(isAbove);
  });

  test('leave one SKU without a cost', async () => {
    expect((await finance.call(lookUpCosts, {})).filter(({ unit_cost }) => unit_cost === null)).toMatchObject([
      { sku: UNCOSTED_SKU },
    ]);
  });
});

test('a new cost moves drafts from its day, and never an issued quote', async () => {
  const lines = [{ sku: 'NM-WIFI', quantity: 10 }];
  const [draft, issued] = [await addQuote(app, { lines }), await submit(rep, await addQuote(app, { lines }))];
  await desk.call(unitCosts.save, { sku: 'NM-WIFI', effective_from: '2027-01-16', unit_cost: '480' });
  expect((await marginOf(draft)).cost).toBe('528.00');
  await desk.call(unitCosts.save, { sku: 'NM-WIFI', effective_from: '2027-01-15', unit_cost: '120' });
  expect(await marginOf(draft)).toMatchObject({ cost: '1200.00', margin_pct: '75.00', is_frozen: false });
  expect(await marginOf(issued)).toMatchObject({ cost: '528.00', is_frozen: true, may_override: false });
});

test("a family's markup comes before that of all hardware", async () => {
  const quote = await addQuote(app, { lines: [{ sku: 'HW-TAP-1G' }] });
  await desk.call(hardwareCosts.save, { sku: 'HW-TAP-1G', effective_from: '2027-01-01', unit_cost: '200' });
  expect((await marginOf(quote)).cost).toBe('220.00');
  const markup = { family: 'Sensors', effective_from: '2020-01-01', markup_pct: '2.5' };
  await desk.call(markups.save, markup);
  expect((await marginOf(quote)).cost).toBe('205.00');
  await desk.call(markups.remove, { ...markup, version: 1 });
  expect((await marginOf(quote)).cost).toBe('220.00');
  expect(
    (await finance.call(searchAuditTrail, { area: 'costs', text: 'sensors' })).entries.map(({ summary }) => summary),
  ).toEqual([
    'Deleted the markup Sensors, 01-Jan-2020: Markup 2.50%',
    'Added the markup Sensors, 01-Jan-2020: Markup 2.50%',
  ]);
});

test.each([
  [{ sku: 'NOPE' }, 'NOPE is not in the catalog.'],
  [{ sku: 'NM-APP-300' }, 'is a hardware product'],
  [{ unit_cost: '-1' }, 'zero or more'],
])('the unit cost %j is refused', async (row, message) => {
  await expect(
    desk.call(unitCosts.save, { sku: 'PS-DAY', effective_from: '2027-01-01', unit_cost: '1', ...row }),
  ).rejects.toThrow(message);
});

describe('an override', () => {
  const lines = [{ sku: UNCOSTED_SKU, quantity: 2 }];
  const override = ({ id }: { id: string }, rest = {}) =>
    desk.call(overrideCost, {
      quote_id: id,
      sku: UNCOSTED_SKU,
      unit_cost: '340',
      reason: 'Supplier estimate',
      ...rest,
    });

  test('gives one quote a known margin, which spares it the finance review', async () => {
    const [costed, other] = [await addQuote(app, { lines }), await addQuote(app, { lines })];
    await override(costed);
    expect(await marginOf(costed)).toMatchObject({
      margin_pct: '90.00',
      overrides: [{ reason: 'Supplier estimate', set_by_name: 'Drew Testa' }],
    });
    expect(await marginOf(other)).toMatchObject({ cost: null, margin_pct: null });
    expect((await submit(rep, costed)).status_id).toBe('APPROVED');
    await submit(rep, other);
    expect((await finance.call(quoteApproval, { quote_id: other.id })).my_tasks).toHaveLength(1);
    await expect(override(costed, { version: 1 })).rejects.toThrow('are frozen');
  });

  test('bars its author from approving the quote', async () => {
    const quote = await addQuote(app, { lines: [{ ...lines[0]!, start_date: '2027-03-01' }] });
    await override(quote);
    await submit(rep, quote);
    const tasksOf = async (login: string) =>
      (await (await app.as(login)).call(quoteApproval, { quote_id: quote.id })).my_tasks.length;
    expect([await tasksOf('dealdesk'), await tasksOf('dealdesk2')]).toEqual([0, 1]);
  });

  test('needs a reason, a SKU of the quote, the version that it replaces and an unlocked quote', async () => {
    const quote = await addQuote(app, { lines });
    await expect(override(quote, { reason: ' ' })).rejects.toThrow('Please give a reason.');
    await expect(override(quote, { sku: 'PS-DAY' })).rejects.toThrow('PS-DAY is not on this quote.');
    await override(quote);
    await expect(override(quote, { unit_cost: '1' })).rejects.toMatchObject({ code: 'STALE' });
    expect((await marginOf(quote)).cost).toBe('680.00');
    await override(quote, { unit_cost: null, version: 1 });
    expect(await marginOf(quote)).toMatchObject({ cost: null, overrides: [] });
    await desk.call(setQuoteLock, { id: quote.id, is_locked: true });
    await expect(override(quote)).rejects.toThrow('is locked');
  });
});

describe('exchange rates', () => {
  test('hold from their day, and a missing one is an error', async () => {
    await finance.call(exchangeRates.save, {
      currency_code: 'CHF',
      effective_from: '2027-01-10',
      usd_per_unit: '1.1234567891',
    });
    expect(await usdRate(app.ctx, 'CHF', '2027-01-10')).toBe('1.1234567891');
    await expect(usdRate(app.ctx, 'CHF', '2027-01-09')).rejects.toThrow(
      'There is no exchange rate for CHF on 09-Jan-2027.',
    );
  });

  test.each([{ usd_per_unit: '0.000' }, { usd_per_unit: '1,1' }, { currency_code: 'USD' }])(
    'refuse %j',
    async (row) => {
      const rate = { currency_code: 'SEK', effective_from: '2027-01-01', usd_per_unit: '0.1', ...row };
      await expect(finance.call(exchangeRates.save, rate)).rejects.toMatchObject({ code: 'VALIDATION' });
    },
  );

  test('are needed to submit', async () => {
    const quote = await addQuote(app, { fields: { currency_code: 'GBP' } });
    for (const rate of await finance.call(exchangeRates.list, {})) {
      if (rate.currency_code === 'GBP') await finance.call(exchangeRates.remove, rate);
    }
    await expect(submit(rep, quote)).rejects.toThrow('There is no exchange rate for GBP');
  });
});
