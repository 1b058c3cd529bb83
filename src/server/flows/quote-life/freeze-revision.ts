import { dealProfile } from '../../../core/features/guidance/deal-profile.ts';
import { promotionCosts } from '../../../core/quote/promotions/line-promotions.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { revenueOf } from '../../../core/quote/revenue.ts';
import { amountsBySku } from '../../../core/quote/revisions/amounts-by-sku.ts';
import type { Revision, Snapshot } from '../../../core/quote/revisions/revision.ts';
import type { Facts } from '../../../core/reference/conditions/tree.ts';
import { toUsd } from '../../../core/reference/costs/usd.ts';
import { assessDraft } from '../../features/approvals/headroom/assess-draft.ts';
import { json } from '../../foundation/db/columns.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { storeExplainedLines } from '../../quote/revisions/explained-lines.ts';
import { freezeSnapshot } from '../../quote/revisions/frozen-snapshot.ts';
import { draftSnapshot } from '../../quote/revisions/revisions.ts';
import { costAfterCredits } from '../../reference/costs/cost-quote.ts';

/** Prices the draft against today's policy, and stores it as its revision. */
export async function freezeRevision(
  ctx: UserContext,
  quote: Quote,
  content: QuoteContent,
  kind: Revision['kind'],
): Promise<{ snapshot: Snapshot; facts: Facts }> {
  const { currency_code } = content.fields;
  const snapshot = await freezeSnapshot(ctx, quote, await draftSnapshot(ctx, quote, content));
  const { policy, discretionary, usd_rate, costs, facts } = await assessDraft(ctx, quote, snapshot);
  const { totals, credit } = snapshot.result;
  const { cost, margin_pct } = costs;
  const net_usd = toUsd(totals.net, usd_rate);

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
      credit: credit && json(credit),
      promotion_costs: json(promotionCosts(snapshot, policy)),
      sku_nets: json(amountsBySku(snapshot, 'net')),
      currency_code,
      usd_rate,
      net_usd,
      discretionary_pct: discretionary.quote_pct,
      // Reports set this against the net, which includes a change's credits.
      cost: await costAfterCredits(ctx, content, cost),
      margin_pct,
      submitted_by: ctx.actor.id,
      submitted_at: ctx.now(),
    })
    .execute();
  await storeExplainedLines(ctx, quote, content);
  await ctx.db
    .updateTable('quotes')
    .set({ fields: json(content.fields), reseller_total: totals.reseller, net: totals.net, net_usd })
    .set({
      issued_discount_pct: discretionary.quote_pct,
      issued_annual_value: revenueOf(snapshot.result).annual_contract_value,
      issued_margin_pct: margin_pct,
      ...dealProfile(snapshot, quote.region, usd_rate),
    })
    .where('id', '=', quote.id)
    .execute();
  return { snapshot, facts };
}
