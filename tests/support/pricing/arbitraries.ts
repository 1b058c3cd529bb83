import fc from 'fast-check';
import {
  BILLING_FREQUENCIES,
  CALENDARS,
  type PricingInput,
  PRORATIONS,
  SALES_CHANNELS,
} from '../../../src/core/reference/pricing/model/types.ts';
import { written } from './fractions.ts';
import { contractDays, dateOf, periodsOf } from './reference-model.ts';

const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const rarely = <Value>(value: fc.Arbitrary<Value>) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);
const decimal = (most: number) =>
  fc.integer({ min: 0, max: most * 10_000 }).map((digits) => written([BigInt(digits), 10_000n], 4));

export const anyPercent = fc.oneof(fc.constantFrom('0', '10', '12.5', '100'), decimal(100));
const anyPrice = fc.oneof(fc.constantFrom('0', '0.0001', '19.99', '999999999.9999'), decimal(5000));

const band = fc.oneof(fc.record({ discount_pct: anyPercent }), fc.record({ unit_price: anyPrice }));
const tiers = fc
  .tuple(
    fc.constantFrom('RANGE', 'SLAB'),
    fc.uniqueArray(fc.integer({ min: 1, max: 60 }), { maxLength: 3 }),
    fc.array(band, { minLength: 3 }),
  )
  .map(([mode, starts, prices]) => ({
    mode,
    bands: starts.sort((a, b) => a - b).map((from, index) => ({ from, ...prices[index] })),
  }));
const listed = (sku: string) =>
  fc.record({
    sku: fc.constant(sku),
    calendar: fc.constantFrom(...CALENDARS),
    list_price: anyPrice,
    tiers: sometimes(tiers),
    discountable: rarely(fc.boolean()),
  });
const products = fc.tuple(
  listed('A'),
  listed('B'),
  listed('C'),
  fc.constant({ sku: 'SUPPORT', percent_of_parent: true }),
);

const rates = {
  proration: sometimes(fc.constantFrom(...PRORATIONS)),
  price_adjustment: rarely(fc.constantFrom('-100', '-7.25', '3', '100')),
  discount_pct: sometimes(anyPercent),
  reseller_pct: sometimes(anyPercent),
  distributor_pct: sometimes(anyPercent),
  uplift_pct: sometimes(anyPercent),
  m_s_percentage: sometimes(anyPercent),
};

const header = fc
  .record({
    ...rates,
    currency_code: fc.constantFrom('USD', 'JPY', 'KWD', 'HUF'),
    sales_channel: sometimes(fc.constantFrom(...SALES_CHANNELS)),
    free_months: rarely(fc.nat(12)),
    billing_frequency: sometimes(fc.constantFrom(...BILLING_FREQUENCIES)),
    start: fc.oneof(
      fc.constantFrom('2028-02-29', '2027-01-31', '2027-01-01'),
      fc.integer({ min: 20_000, max: 22_000 }).map(dateOf),
    ),
    months: sometimes(fc.integer({ min: 1, max: 60 })),
    days: fc.nat(1800),
  })
  .map(({ start, months, days, ...rest }) => ({
    ...rest,
    contract_start_date: start,
    ...(months ? { contract_length: months } : { contract_end_date: dateOf(Date.parse(start) / 86_400_000 + days) }),
  }));

/** A line whose dates are still offsets, to be fitted into a contract by `fitLine`. */
export const anyLine = fc.record({
  sku: fc.constantFrom('A', 'B', 'C'),
  units: fc.oneof(fc.nat(40), fc.array(fc.nat(40), { maxLength: 5 })),
  offsets: rarely(fc.tuple(fc.nat(1900), fc.nat(1900))),
  unit_list_price: rarely(anyPrice),
  baseline_unit_price: rarely(anyPrice),
  discount_pct: rarely(anyPercent),
  reseller_pct: rarely(anyPercent),
  distributor_pct: rarely(anyPercent),
  uplift_pct: rarely(anyPercent),
  promotion_pct: rarely(anyPercent),
});

/** A line that gives units back. */
export const anyCredit = fc.tuple(anyLine, anyPrice, anyPrice).map(([line, unit_list_price, baseline_unit_price]) => ({
  ...line,
  unit_list_price,
  baseline_unit_price,
  credit: true,
}));

export function fitLine(contract, id: string, { units, offsets, ...line }) {
  const [first, last] = contractDays(contract);
  const [start_date, end_date] = (offsets ?? []).map((offset) => dateOf(first + (offset % (last - first + 1)))).sort();
  const years = periodsOf({ ...contract, proration: 'DAY' }, { start_date, end_date }).map(({ year }) => year);
  const quantity = Array.isArray(units)
    ? { quantities: units.map((count, year) => (years.includes(year) ? count : 0)) }
    : { quantity: units };
  return { ...line, ...quantity, id, start_date, end_date };
}

const quoteOf = (lines): fc.Arbitrary<PricingInput> =>
  fc
    .tuple(header, products, fc.array(fc.tuple(lines, fc.boolean()), { maxLength: 5 }))
    .map(([contract, catalog, lines]) => ({
      ...contract,
      products: catalog,
      lines: lines.flatMap(([line, hasSupport], index) => [
        ...(hasSupport ? [{ id: `support-${index}`, sku: 'SUPPORT', parent_id: `line-${index}` }] : []),
        fitLine(contract, `line-${index}`, line),
      ]),
    }));

export const anyQuote = quoteOf(anyLine);

/** A quote in which some lines are credits. */
export const anyChange = quoteOf(fc.oneof(anyLine, anyCredit));

export const underPolicy = (line) => ({
  ...line,
  reseller_pct: undefined,
  distributor_pct: undefined,
  uplift_pct: undefined,
});

/** An offer, and the same lines under a policy with other rates. */
export const anyDeal = fc.tuple(fc.oneof(anyQuote, anyChange), sometimes(fc.record(rates))).map(([offer, policy]) => ({
  offer,
  baseline: { ...offer, discount_pct: undefined, ...policy, lines: offer.lines.map(underPolicy) },
}));

export const SEEDED = { seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };
