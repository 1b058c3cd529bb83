import { decimalsOf } from '../../../src/core/foundation/money/currencies.ts';
import { divideHalfUp, formatDecimal, parseDecimal, powerOfTen } from '../../../src/core/foundation/money/decimal.ts';
import { addMonths } from '../../../src/core/foundation/time/dates.ts';
import { matchKey } from '../../../src/core/reference/catalog/match-operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { DEMO_PRODUCT_RULES } from '../company/product-rules.ts';
import { DEMO_PRODUCTS, type DemoProduct } from '../company/products.ts';

/** Each currency's list price for 100 US dollars. */
const LIST_RATES = { USD: 100n, EUR: 92n, GBP: 80n, JPY: 15_000n };
const NOT_SOLD_IN_JPY = ['TD-MDR', 'ELA-EDU'];
const RISING_SOON = ['TD-INTEL', 'TD-SANDBOX'];

/** The price list's past and future: months from now, and the share of today's price in percent. */
function priceSteps({ sku, delivery_type }: DemoProduct): [months: number, percent: bigint][] {
  if (delivery_type === 'SERVICE') return [[-48, 100n]];
  const soon: [number, bigint][] = RISING_SOON.includes(sku) ? [[3, 106n]] : [];
  return [[-48, 90n], [-26, 95n], [-14, 100n], ...soon];
}

/** Rounded to three significant digits, as a price list would be. */
function listPrice(usd: string, currency: keyof typeof LIST_RATES, percent: bigint): string {
  const decimals = decimalsOf(currency);
  const exact = divideHalfUp(parseDecimal(usd, 2) * LIST_RATES[currency] * percent, powerOfTen(6 - decimals));
  const step = powerOfTen(Math.max(0, exact.toString().length - 3));
  return formatDecimal(divideHalfUp(exact, step) * step, decimals);
}

async function seedProducts(ctx: Context): Promise<void> {
  const families = new Map(DEMO_PRODUCTS.map(({ family, portfolio }) => [family, portfolio]));
  const portfolios = [...new Set(families.values())].map((name) => ({ name }));
  await ctx.db.insertInto('product_portfolios').values(portfolios).execute();
  await ctx.db
    .insertInto('product_families')
    .values([...families].map(([name, portfolio]) => ({ name, portfolio })))
    .execute();
  const products = DEMO_PRODUCTS.map(({ portfolio: _portfolio, tiers: _tiers, usd_price, ...product }) => ({
    ...product,
    percent_of_parent: usd_price === null,
    is_retired: product.replacement_sku !== undefined,
  }));
  await ctx.db.insertInto('products').values(products).execute();
}

async function seedPrices(ctx: Context): Promise<void> {
  const thisMonth = `${today(ctx).slice(0, 8)}01`;
  const prices = DEMO_PRODUCTS.flatMap((product) => {
    const { sku, usd_price, tiers } = product;
    if (usd_price === null) return [];
    return (Object.keys(LIST_RATES) as (keyof typeof LIST_RATES)[])
      .filter((currency) => currency !== 'JPY' || !NOT_SOLD_IN_JPY.includes(sku))
      .flatMap((currency) =>
        priceSteps(product).map(([months, percent]) => ({
          sku,
          currency_code: currency,
          effective_from: addMonths(thisMonth, months),
          list_price: listPrice(usd_price, currency, percent),
          tiers: tiers && json(tiers),
          created_by_name: 'Kit Template',
          created_at: `${addMonths(thisMonth, Math.min(months, 0) - 1)}T09:00:00Z`,
        })),
      );
  });
  await ctx.db.insertInto('product_prices').values(prices).execute();
}

/** A fictional competitor's part numbers, and a customer's own name for a product. */
const MATCHES = { 'XR-4400': 'NM-APP-600', 'XR-8800': 'NM-APP-900', 'WLAN probe': 'HW-SNS-WIFI' };

async function seedMatches(ctx: Context): Promise<void> {
  const confirmed = { confirmed_by_name: 'Kit Template', confirmed_at: ctx.now() };
  const rows = Object.entries(MATCHES).map(([written, sku]) => ({
    key: matchKey(written),
    written,
    sku,
    ...confirmed,
  }));
  await ctx.db.insertInto('product_matches').values(rows).execute();
}

export async function seedCatalog(ctx: Context): Promise<void> {
  await seedProducts(ctx);
  await seedPrices(ctx);
  await seedMatches(ctx);
  const rules = DEMO_PRODUCT_RULES.map((rule) => ({ ...rule, condition: json(rule.condition) }));
  await ctx.db.insertInto('product_rules').values(rules).execute();
}
