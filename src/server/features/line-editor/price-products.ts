import { sql } from 'kysely';
import type { QuotedProduct } from '../../../core/quote/price-basis.ts';
import { basisFor } from '../../../core/quote/redact.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { currentBasis } from '../../quote/record/price-basis.ts';

export async function priceProducts(
  ctx: UserContext,
  quoteId: string,
  skus: readonly string[],
): Promise<QuotedProduct[]> {
  const quote = await loadQuote(ctx, quoteId);
  const found = await ctx.db
    .selectFrom('products')
    .select(['sku', 'support_sku'])
    .where(sql<boolean>`sku = any(${skus}::text[])`)
    .execute();
  const wanted = found.flatMap(({ sku, support_sku }) => (support_sku ? [sku, support_sku] : [sku]));
  return basisFor(ctx.actor, quote, await currentBasis(ctx, quote, wanted)).products;
}
