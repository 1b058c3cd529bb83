import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedPromotions } from '../../../mocks/demo/seeds/seed-promotions.ts';
import { getTrades } from '../../../src/core/features/guidance/operations.ts';
import { compareDecimals, sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { approvalOf, edit } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
await seedPromotions(app.ctx);
const [rep, desk] = [await app.as('rep'), await app.as('finance')];

const tradesOf = async ({ id }: { id: string }) => (await rep.call(getTrades, { quote_id: id })).trades;

async function priceOf({ id }: { id: string }) {
  const { quote, lines, basis } = await rep.call(getQuote, { id });
  return priceQuote(toPricingInput({ fields: quote.fields, lines, basis }));
}

test('a longer term or prepayment earns a promotion, and the coded one is never mentioned', async () => {
  const trades = await tradesOf(await addQuote(app, { fields: { discount_pct: '13' } }));
  expect(trades).toMatchObject([
    // 0.87 / 0.96 = 0.90625, and 0.87 / 0.94 = 0.92553.
    { condition: 'On 24 months, prepaid', discount_pct: '9.38', groups: [], promotions: ['Paid up front'] },
    { condition: 'On 48 months', keeps: 'yearly price', discount_pct: '7.45', groups: [] },
  ]);
  expect(JSON.stringify(trades)).not.toMatch(/cloud15|Move to the cloud/i);
});

test('the next volume tier keeps the unit price', async () => {
  const quote = await addQuote(app, { lines: [{ sku: 'HW-SNS-WIFI', quantity: 90 }], fields: { discount_pct: '15' } });
  // 0.95 × 0.85 / 0.88 = 0.91761.
  expect(await tradesOf(quote)).toMatchObject([
    { condition: 'With 100 of Wireless sensor', keeps: 'unit price', discount_pct: '8.24', groups: [] },
  ]);
});

test('there are none for a quote that needs no approval, or that no trade would help', async () => {
  expect(await tradesOf(await addQuote(app, { fields: { discount_pct: '10' } }))).toEqual([]);
  expect(await tradesOf(await addQuote(app, { fields: { discount_pct: '19' } }))).toEqual([]);
});

const percent = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => String(n / 100));
const line = fc.oneof(
  fc.record(
    {
      sku: fc.constantFrom('NM-CLOUD', 'NM-ONPREM'),
      quantity: fc.integer({ min: 1, max: 300 }),
      discount_pct: percent(0, 14),
    },
    { requiredKeys: ['sku', 'quantity'] },
  ),
  fc.record({ sku: fc.constant('HW-SNS-WIFI'), quantity: fc.constantFrom(20, 24, 80, 99) }),
);
const deal = fc.record({
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  isRamped: fc.boolean(),
  fields: fc.record({
    discount_pct: fc.oneof(percent(10, 15), percent(20, 24)),
    contract_length: fc.constantFrom(12, 24, 36),
    billing_frequency: fc.constantFrom('ANNUAL', 'QUARTERLY'),
    sales_channel: fc.constantFrom('DIRECT', 'T2'),
    uplift_pct: fc.constantFrom('0', '3'),
  }),
});

test('applying a trade gives exactly what it promised', async () => {
  let applied = 0;
  const property = fc.asyncProperty(deal, fc.nat(), async ({ lines, isRamped, fields }, choice) => {
    const ramp = { sku: 'NM-CLOUD', quantities: [10, 20, 30].slice(0, fields.contract_length / 12) };
    const quote = await addQuote(app, { fields, lines: isRamped ? [...lines, ramp] : lines });
    const [before, trades] = [await priceOf(quote), await tradesOf(quote)];
    const trade = trades[choice % trades.length];
    if (!trade) return;
    applied++;
    await edit(rep, quote, ...trade.commands);

    const after = await priceOf(quote);
    expect(after.totals.customer).toBe(trade.customer_total);
    const sameYears = sumDecimals(
      after.years.slice(0, before.years.length).map(({ customer }) => customer),
      2,
    );
    if (trade.keeps !== 'unit price') expect(compareDecimals(sameYears, before.totals.customer)).toBeLessThanOrEqual(0);
    await submit(rep, quote);
    const asked = (await approvalOf(desk, quote)).requests[0]!.flow.flat();
    const notForMargin = asked.filter(({ reasons }) => reasons.some(({ kind }) => kind !== 'margin'));
    expect(notForMargin.map(({ group_name }) => group_name)).toEqual(trade.groups);
  });
  await fc.assert(property, { numRuns: 30, seed: 21 });
  expect(applied).toBeGreaterThan(12);
});
