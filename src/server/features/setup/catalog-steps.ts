import { sql } from 'kysely';
import type { SetupStep } from '../../../core/features/setup/operations.ts';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { costsInForce } from '../../reference/costs/costs-in-force.ts';

const MAX_NAMED = 3;

interface ProductOnSale {
  sku: string;
  support_sku: string | null;
  is_rented_hardware: boolean;
  currencies: string[];
}

/** Those that a seller could add to a quote today. */
function productsOnSale(ctx: Context): Promise<ProductOnSale[]> {
  return ctx.db
    .selectFrom('products')
    .innerJoin('published_prices', 'published_prices.sku', 'products.sku')
    .select(['products.sku', 'support_sku'])
    .select(sql<boolean>`delivery_type = 'HARDWARE' and calendar <> 'ONE_TIME'`.as('is_rented_hardware'))
    .select(sql<string[]>`array_agg(distinct currency_code)`.as('currencies'))
    .where('is_retired', '=', false)
    .where('is_withdrawn', '=', false)
    .where('effective_from', '<=', today(ctx))
    .groupBy('products.sku')
    .execute();
}

function pricesStep(products: readonly ProductOnSale[]): SetupStep {
  return {
    title: 'Catalog prices',
    is_done: products.length > 0,
    detail:
      products.length > 0
        ? `${countOf(products.length, 'product has', 'products have')} a price today.`
        : 'No product has a price today. Import a price list, which creates the products too, or import from Salesforce CPQ.',
    link: '/commcat/skupricing/ref',
  };
}

async function exchangeRatesStep(ctx: Context, products: readonly ProductOnSale[]): Promise<SetupStep> {
  const inForce = await ctx.db
    .selectFrom('exchange_rates')
    .select('currency_code')
    .distinct()
    .where('effective_from', '<=', today(ctx))
    .execute();
  const lacking = [...new Set(products.flatMap(({ currencies }) => currencies))]
    .filter((code) => code !== 'USD' && inForce.every(({ currency_code }) => currency_code !== code))
    .sort();
  const is_done = products.length > 0 && lacking.length === 0;
  return {
    title: 'Exchange rates',
    is_done,
    detail:
      lacking.length > 0
        ? `A quote in ${listOf(lacking, 'or')} cannot be submitted until it has a rate that has started.`
        : `Every currency in the catalog but USD ${is_done ? 'has' : 'needs'} a rate.`,
    link: '/finance/exchange-rates/ref',
  };
}

async function missingCosts(ctx: Context, products: readonly ProductOnSale[]): Promise<string | undefined> {
  if (products.length === 0) return 'Have deal desk enter them, once the catalog has prices.';
  const skus = new Set(products.flatMap(({ sku, support_sku }) => (support_sku ? [sku, support_sku] : [sku])));
  const lacking = (await costsInForce(ctx, [...skus])).filter(({ unit_cost }) => unit_cost === null);
  if (lacking.length > 0) {
    const named = lacking.slice(0, MAX_NAMED).map(({ sku }) => sku);
    const others = lacking.length > MAX_NAMED ? [countOf(lacking.length - MAX_NAMED, 'other')] : [];
    return `Have deal desk enter a cost for ${listOf([...named, ...others])}.`;
  }
  const share = await ctx.db.selectFrom('depreciation_shares').select('months').limit(1).executeTakeFirst();
  const lacksShares = !share && products.some(({ is_rented_hardware }) => is_rented_hardware);
  return lacksShares ? 'Have deal desk enter the depreciation shares of rented hardware.' : undefined;
}

async function costsStep(ctx: Context, products: readonly ProductOnSale[]): Promise<SetupStep> {
  const missing = await missingCosts(ctx, products);
  return {
    title: 'Costs',
    is_done: !missing,
    detail: missing
      ? `${missing} Without its costs a quote has an unknown margin, and goes to finance.`
      : 'Every product on sale has a cost today.',
    link: null,
  };
}

export async function catalogSteps(ctx: Context): Promise<Record<'prices' | 'rates' | 'costs', SetupStep>> {
  const products = await productsOnSale(ctx);
  return {
    prices: pricesStep(products),
    rates: await exchangeRatesStep(ctx, products),
    costs: await costsStep(ctx, products),
  };
}
