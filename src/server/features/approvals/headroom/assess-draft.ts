import { quoteFacts, testedMargin, testedTotals } from '../../../../core/features/approvals/facts.ts';
import type { PriceBasis } from '../../../../core/quote/price-basis.ts';
import { toBaselineInput, toPricingInput } from '../../../../core/quote/pricing-input.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { Snapshot } from '../../../../core/quote/revisions/revision.ts';
import type { Facts } from '../../../../core/reference/conditions/tree.ts';
import type { QuoteCost } from '../../../../core/reference/costs/quote-cost.ts';
import { discretionaryDiscount } from '../../../../core/reference/pricing/discretionary.ts';
import type { Discretionary } from '../../../../core/reference/pricing/result.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { completeBasis, skusOf } from '../../../quote/record/price-basis.ts';
import { costQuote } from '../../../reference/costs/cost-quote.ts';
import { usdRate } from '../../../reference/costs/usd-rate.ts';
import { quoteConditionFields } from '../../../reference/forms/load-quote-form.ts';

export interface Assessment {
  /** Today's prices, rates and promotions, against which it was measured. */
  policy: PriceBasis;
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
  const figures = {
    totals: testedTotals(result),
    discretionary,
    usd_rate,
    margin_pct: testedMargin(content, costs.margin_pct),
  };
  return {
    policy,
    discretionary,
    usd_rate,
    costs,
    facts: quoteFacts({ quote, content, clauses, added_fields, ...figures }),
  };
}
