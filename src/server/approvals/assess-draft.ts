import { quoteFacts } from '../../core/approvals/facts.ts';
import type { Facts } from '../../core/conditions/tree.ts';
import type { QuoteCost } from '../../core/costs/quote-cost.ts';
import { discretionaryDiscount } from '../../core/pricing/discretionary.ts';
import type { Discretionary } from '../../core/pricing/result.ts';
import { toBaselineInput, toPricingInput } from '../../core/quotes/pricing-input.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import type { Snapshot } from '../../core/quotes/revision.ts';
import { costQuote } from '../costs/cost-quote.ts';
import { usdRate } from '../costs/usd-rate.ts';
import { quoteConditionFields } from '../forms/load-quote-form.ts';
import type { Context } from '../platform/context.ts';
import { completeBasis, skusOf } from '../quotes/price-basis.ts';

export interface Assessment {
  discretionary: Discretionary;
  usd_rate: string;
  costs: QuoteCost;
  facts: Facts;
}

/** Measures a draft against today's prices, rates and costs, as submitting it does. */
export async function assessDraft(ctx: Context, quote: Quote, content: Snapshot): Promise<Assessment> {
  const { result, clauses } = content;
  const policy = await completeBasis(ctx, quote, skusOf(content.lines));
  const discretionary = discretionaryDiscount(toPricingInput(content), toBaselineInput(content, policy));
  const usd_rate = await usdRate(ctx, content.fields.currency_code);
  const costs = await costQuote(ctx, quote.id, content, result);
  const added_fields = await quoteConditionFields(ctx);
  const figures = { totals: result.totals, discretionary, usd_rate, margin_pct: costs.margin_pct };
  return { discretionary, usd_rate, costs, facts: quoteFacts({ quote, content, clauses, added_fields, ...figures }) };
}
