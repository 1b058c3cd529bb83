import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { subtractDecimals } from '../../../core/foundation/money/decimal.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import type { QuoteCost } from '../../../core/reference/costs/quote-cost.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import type { PricingResult } from '../../../core/reference/pricing/result.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { type CostBasis, costLines } from './cost-lines.ts';
import { costsInForce } from './costs-in-force.ts';
import { usdRate } from './usd-rate.ts';

async function ratesOf(ctx: Context, currency: string): Promise<Omit<CostBasis, 'skus'>> {
  return {
    depreciation: await ctx.db.selectFrom('depreciation_shares').selectAll().orderBy('months').execute(),
    usd_rate: await usdRate(ctx, currency),
  };
}

/** Cost and margin at today's costs and rate, with the overrides of the stored quote, if there is one. */
export async function costQuote(
  ctx: Context,
  quoteId: string | null,
  content: QuoteContent,
  result: PricingResult,
): Promise<QuoteCost> {
  const costs = await costsInForce(ctx, [...new Set(content.lines.map(({ sku }) => sku))]);
  const skus = new Map(costs.map((cost) => [cost.sku, cost]));
  const overrides = await ctx.db.selectFrom('cost_overrides').selectAll().where('quote_id', '=', quoteId).execute();
  for (const { sku, unit_cost } of overrides) {
    const standard = skus.get(sku);
    if (standard) skus.set(sku, { ...standard, unit_cost });
  }
  return costLines(toPricingInput(content), result, {
    skus,
    ...(await ratesOf(ctx, content.fields.currency_code)),
  });
}

/** The cost that a quote adds: that of its lines, less that of the units which a change gives back. Null when unknown. */
export async function costAfterCredits(
  ctx: Context,
  { fields, basis }: QuoteContent,
  cost: string | null,
): Promise<string | null> {
  if (cost === null || !basis.change?.credits.length) return cost;
  const { terms, credits } = basis.change;
  const input = {
    ...terms,
    currency_code: fields.currency_code,
    products: [...new Map(credits.map(({ sku, calendar }) => [sku, { sku, calendar, list_price: '0' }])).values()],
    lines: credits.map(({ sku, quantity, start_date, end_date }, index) => ({
      id: String(index),
      sku,
      quantity,
      start_date,
      end_date,
    })),
  };
  const costs = await costsInForce(
    ctx,
    input.products.map(({ sku }) => sku),
  );
  const saved = costLines(input, priceQuote(input), {
    skus: new Map(costs.map((each) => [each.sku, each])),
    ...(await ratesOf(ctx, fields.currency_code)),
  });
  return saved.cost && subtractDecimals(cost, saved.cost, decimalsOf(fields.currency_code));
}
