import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import type { QuoteCost } from '../../../core/reference/costs/quote-cost.ts';
import type { PricingResult } from '../../../core/reference/pricing/result.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { costLines } from './cost-lines.ts';
import { costsInForce } from './costs-in-force.ts';
import { usdRate } from './usd-rate.ts';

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
    depreciation: await ctx.db.selectFrom('depreciation_shares').selectAll().orderBy('months').execute(),
    usd_rate: await usdRate(ctx, content.fields.currency_code),
  });
}
