import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { isDraft } from '../../../core/quote/status.ts';
import { getQuoteMargin } from '../../../core/reference/costs/operations.ts';
import { type QuoteCost, quoteCostSchema } from '../../../core/reference/costs/quote-cost.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { loadSnapshot } from '../../quote/revisions/revisions.ts';
import { costQuote } from '../../reference/costs/cost-quote.ts';
import { costsInForce } from '../../reference/costs/costs-in-force.ts';

const UNKNOWN = { cost: null, margin_pct: null };

/** Undefined for a draft. An imported quote has no frozen costs, so its cost is unknown. */
async function frozenCost(ctx: Context, { id, revision }: Quote): Promise<QuoteCost | undefined> {
  const issued = await ctx.db
    .selectFrom('quote_revisions')
    .select('costs')
    .where('quote_id', '=', id)
    .where('revision', '=', revision)
    .executeTakeFirst();
  return issued && quoteCostSchema.parse(issued.costs ?? { ...UNKNOWN, lines: [] });
}

export const quoteMarginHandler = implement(getQuoteMargin, async (ctx, { id, with_lines }) => {
  const quote = await loadQuote(ctx, id);
  const snapshot = await loadSnapshot(ctx, quote);
  const frozen = await frozenCost(ctx, quote);
  const cost = frozen ?? (await costQuote(ctx, id, snapshot, snapshot.result));
  const products = productsBySku(snapshot.basis);
  const nets = new Map(snapshot.result.lines.map((line) => [line.id, line.net]));
  const costs = new Map(cost.lines.map((line) => [line.id, line]));
  const lines = snapshot.lines.map(({ id, sku }) => ({
    ...(costs.get(id) ?? UNKNOWN),
    id,
    sku,
    name: products.get(sku)?.name ?? sku,
    net: nets.get(id) ?? '0',
  }));
  return {
    ...cost,
    net: snapshot.result.totals.net,
    is_frozen: frozen !== undefined,
    may_override: can(ctx.actor, 'edit_margin') && isDraft(quote.status_id) && !quote.is_locked,
    lines: with_lines ? lines : [],
    uncosted_skus: [...new Set(lines.filter((line) => line.cost === null).map(({ sku }) => sku))],
    standard_costs: await costsInForce(ctx, [...products.keys()]),
    overrides: await ctx.db
      .selectFrom('cost_overrides')
      .selectAll()
      .where('quote_id', '=', id)
      .orderBy('sku')
      .execute(),
  };
});
