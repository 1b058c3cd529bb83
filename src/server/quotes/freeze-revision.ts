import { quoteFacts } from '../../core/approvals/facts.ts';
import { toUsd } from '../../core/costs/usd.ts';
import { discretionaryDiscount } from '../../core/pricing/discretionary.ts';
import type { Facts } from '../../core/conditions/tree.ts';
import { toBaselineInput, toPricingInput } from '../../core/quotes/pricing-input.ts';
import type { Quote, QuoteContent } from '../../core/quotes/quote.ts';
import type { Revision, Snapshot } from '../../core/quotes/revision.ts';
import { costQuote } from '../costs/cost-quote.ts';
import { usdRate } from '../costs/usd-rate.ts';
import { json } from '../db/columns.ts';
import { quoteConditionFields } from '../forms/load-quote-form.ts';
import type { UserContext } from '../platform/context.ts';
import { completeBasis, skusOf } from './price-basis.ts';
import { draftSnapshot } from './revisions.ts';

/** Prices the draft against today's policy, and stores it as its revision. */
export async function freezeRevision(
  ctx: UserContext,
  quote: Quote,
  content: QuoteContent,
  kind: Revision['kind'],
): Promise<{ snapshot: Snapshot; facts: Facts }> {
  const { currency_code } = content.fields;
  const snapshot = await draftSnapshot(ctx, quote, content);
  const { result, clauses } = snapshot;
  const { totals } = result;
  const policy = await completeBasis(ctx, quote, skusOf(content.lines));
  const discretionary = discretionaryDiscount(toPricingInput(content), toBaselineInput(content, policy));
  const usd_rate = await usdRate(ctx, currency_code);
  const net_usd = toUsd(totals.net, usd_rate);
  const costs = await costQuote(ctx, quote.id, content, result);
  const { cost, margin_pct } = costs;
  const added_fields = await quoteConditionFields(ctx);
  const facts = quoteFacts({ quote, content, totals, discretionary, usd_rate, margin_pct, clauses, added_fields });

  await ctx.db
    .insertInto('quote_revisions')
    .values({
      ...totals,
      quote_id: quote.id,
      revision: quote.revision,
      kind,
      snapshot: json(snapshot),
      facts: json(facts),
      costs: json(costs),
      currency_code,
      usd_rate,
      net_usd,
      discretionary_pct: discretionary.quote_pct,
      cost,
      margin_pct,
      submitted_by: ctx.actor.id,
      submitted_at: ctx.now(),
    })
    .execute();
  await ctx.db
    .updateTable('quotes')
    .set({ fields: json(content.fields), reseller_total: totals.reseller, net: totals.net, net_usd })
    .where('id', '=', quote.id)
    .execute();
  return { snapshot, facts };
}
