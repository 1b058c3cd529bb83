import { divideHalfUp, formatDecimal, parseDecimal, trimDecimal } from '../../../src/core/foundation/money/decimal.ts';
import { addMonths } from '../../../src/core/foundation/time/dates.ts';
import { ALL_HARDWARE } from '../../../src/core/reference/costs/cost-tables.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { DEMO_PRODUCTS, type DemoProduct } from '../company/products.ts';

/** Left without a cost, so that a quote with it shows an unknown margin. */
export const UNCOSTED_SKU = 'TD-OT';

const PERCENT_OF_LIST = { SUBSCRIPTION: 11n, HARDWARE: 43n, SERVICE: 30n, SUPPORT: 0n };

/** Four years ago, two years ago and last quarter. */
const RATE_MONTHS = [-48, -24, -3];
const RATES = { EUR: ['1.06', '1.1', '1.08'], GBP: ['1.21', '1.28', '1.25'], JPY: ['0.0074', '0.0069', '0.0067'] };

const SUPPORT = [
  { sku: 'SUP-STD', yearly_cases: '0.4', counted_per: 'UNIT', cost_per_case: '250' },
  { sku: 'SUP-RENEW', yearly_cases: '0.6', counted_per: 'UNIT', cost_per_case: '250' },
  { sku: 'SUP-NBD', yearly_cases: '0.2', counted_per: 'UNIT', cost_per_case: '450' },
  { sku: 'SUP-4H', yearly_cases: '0.2', counted_per: 'UNIT', cost_per_case: '1200' },
  { sku: 'SUP-TAM', yearly_cases: '24', counted_per: 'LINE', cost_per_case: '300' },
] as const;

const DEPRECIATION = { 12: '40', 24: '65', 36: '85', 48: '95', 60: '100' };

function costOf({ usd_price, delivery_type }: DemoProduct, percent: bigint): string {
  const cents = divideHalfUp(parseDecimal(usd_price ?? '0', 2) * PERCENT_OF_LIST[delivery_type] * percent, 10_000n);
  return trimDecimal(formatDecimal(cents, 2));
}

export async function seedCosts(ctx: Context): Promise<void> {
  const { db } = ctx;
  const monthsAgo = (months: number): string => addMonths(`${today(ctx).slice(0, 8)}01`, months);
  const effective_from = monthsAgo(-48);
  const costsOf = (...kinds: string[]): { sku: string; effective_from: string; unit_cost: string }[] =>
    DEMO_PRODUCTS.filter(({ sku, delivery_type }) => kinds.includes(delivery_type) && sku !== UNCOSTED_SKU).flatMap(
      (product) => [
        { sku: product.sku, effective_from, unit_cost: costOf(product, 92n) },
        { sku: product.sku, effective_from: monthsAgo(-14), unit_cost: costOf(product, 100n) },
      ],
    );
  const rates = Object.entries(RATES).flatMap(([currency_code, steps]) =>
    steps.map((usd_per_unit, step) => ({
      currency_code,
      usd_per_unit,
      effective_from: monthsAgo(RATE_MONTHS[step] ?? 0),
    })),
  );
  const markups = [
    { family: ALL_HARDWARE, effective_from, markup_pct: '10' },
    { family: 'Accessories', effective_from, markup_pct: '6' },
  ];
  const shares = Object.entries(DEPRECIATION).map(([months, share_pct]) => ({ months: Number(months), share_pct }));

  await db.insertInto('exchange_rates').values(rates).execute();
  await db.insertInto('unit_costs').values(costsOf('SUBSCRIPTION', 'SERVICE')).execute();
  await db.insertInto('hardware_costs').values(costsOf('HARDWARE')).execute();
  await db
    .insertInto('support_costs')
    .values(SUPPORT.map((row) => ({ ...row, effective_from })))
    .execute();
  await db.insertInto('hardware_markups').values(markups).execute();
  await db.insertInto('depreciation_shares').values(shares).execute();
}
