import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../../../core/foundation/time/dates.ts';
import { toPricingInput } from '../../../../../core/quote/pricing-input.ts';
import { explainLines } from '../../../../../core/reference/pricing/explain.ts';
import { priceQuote } from '../../../../../core/reference/pricing/price-quote.ts';
import { explainSnapshot, resellerRevenueOf } from './explain.ts';

const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const decimal = (most: number) => fc.nat(most * 10_000).map((digits) => String(digits / 10_000));
const percent = fc.oneof(decimal(100), fc.constantFrom('0', '10.50', '100'));
const proration = fc.constantFrom('MONTH_AND_DAY', 'MONTH', 'DAY', 'CALENDAR_MONTH');
const channel = fc.record({ reseller_pct: percent, distributor_pct: percent });
const overrides = {
  discount_pct: maybe(percent),
  reseller_pct: maybe(percent),
  distributor_pct: maybe(percent),
  uplift_pct: maybe(percent),
};

const band = (from: fc.Arbitrary<number>) =>
  fc.oneof(fc.record({ from, discount_pct: percent }), fc.record({ from, unit_price: decimal(900) }));
const product = (sku: string) =>
  fc.record({
    sku: fc.constant(sku),
    calendar: fc.constantFrom('ONE_TIME', 'MONTHLY', 'ANNUAL'),
    list_price: decimal(1000),
    discountable: fc.boolean(),
    channel: maybe(channel),
    tiers: maybe(
      fc.record({
        mode: fc.constantFrom('RANGE', 'SLAB'),
        bands: fc.tuple(band(fc.integer({ min: 1, max: 5 })), band(fc.integer({ min: 6, max: 30 }))),
      }),
    ),
  });

const line = fc.record({
  ...overrides,
  sku: fc.constantFrom('A', 'B'),
  unit_list_price: maybe(decimal(900)),
  baseline_unit_price: maybe(decimal(900)),
  ramp: fc.array(fc.nat(40), { minLength: 1, maxLength: 5 }),
  days: maybe(fc.tuple(fc.nat(), fc.nat())),
  hasSupport: fc.boolean(),
});

const contents = fc
  .record({
    fields: fc.record({
      ...overrides,
      currency_code: fc.constantFrom('USD', 'JPY', 'KWD'),
      sales_channel: fc.constantFrom('DIRECT', 'T1', 'T2'),
      contract_start_date: fc.constantFrom('2027-01-31', '2027-07-15', '2028-02-29'),
      proration: maybe(proration),
      m_s_percentage: maybe(percent),
    }),
    length: fc.integer({ min: 1, max: 1825 }),
    rates: fc.record({
      price_adjustment: fc.constantFrom('0', '-0.5', '-12.3456', '7'),
      proration,
      uplift_pct: percent,
      m_s_percentage: percent,
      channel,
      negotiated: fc.option(fc.record({ discount_pct: percent })),
    }),
    products: fc.tuple(product('A'), product('B')),
    lines: fc.array(line, { minLength: 1, maxLength: 4 }),
  })
  .map(({ fields, length, rates, products, lines }) => {
    const day = (count: number) => addDays(fields.contract_start_date, count % length);
    return {
      fields: { ...fields, contract_end_date: day(length - 1) },
      basis: { rates, products: [...products, { sku: 'SUPPORT', percent_of_parent: true }] },
      lines: lines.flatMap(({ ramp, days, hasSupport, ...values }, index) => {
        const [start_date, end_date] = days?.map(day).sort() ?? [];
        const units = days
          ? { quantity: ramp[0], start_date, end_date }
          : { quantities: ramp.slice(0, Math.ceil(length / 366)) };
        const support = { id: `support-${index}`, sku: 'SUPPORT', parent_id: `line-${index}` };
        return [...(hasSupport ? [support] : []), { id: `line-${index}`, ...values, ...units }];
      }),
    };
  });

test("the migration's own pricing explains a version 1 snapshot as the pricing library does", () => {
  fc.assert(
    fc.property(contents, (content) => {
      const today = toPricingInput(content as never);
      // A version 1 snapshot leaves a negotiated discount out of its standard, and takes every list price from the catalog.
      const input = {
        ...today,
        lines: today.lines.map((line) => ({ ...line, negotiated_pct: undefined, own_list_price: undefined })),
      };
      const snapshot = { ...content, result: priceQuote(input) } as never;
      expect(explainLines(input)).toMatchObject(explainSnapshot(snapshot));
      expect(priceQuote({ ...input, sales_channel: 'T1' })).toMatchObject(resellerRevenueOf(snapshot));
    }),
    { seed: 1, numRuns: 150 },
  );
});
