import { sql } from 'kysely';
import { availabilityProblems } from '../../../core/reference/catalog/advice.ts';
import { looseSku, skuMatcher, unmatchedSku } from '../../../core/reference/catalog/match-sku.ts';
import { findProducts } from '../../../core/reference/catalog/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPricedProducts } from './priced-products.ts';
import { loadAdvisedProducts } from './product-rules.ts';

/** The catalog's SKUs that differ from these at most in case and leading zeros: give them to `skuMatcher`. */
export async function similarSkus(ctx: Context, written: readonly string[]): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('products')
    .select('sku')
    .where(sql<boolean>`regexp_replace(upper(sku), '^0+(?=\\d+$)', '') = any(${written.map(looseSku)}::text[])`)
    .execute();
  return rows.map(({ sku }) => sku);
}

export const findProductsHandler = implement(findProducts, async (ctx, { skus, currency }) => {
  const similar = await similarSkus(ctx, skus);
  const match = skuMatcher(similar);
  const priced = new Map((await loadPricedProducts(ctx, similar, currency)).map((product) => [product.sku, product]));
  const advised = await loadAdvisedProducts(ctx, similar);
  return [...new Set(skus)].map((written) => {
    const meanings = match(written);
    const product = meanings.length === 1 ? priced.get(meanings[0] ?? '') : undefined;
    const standing = product && advised.get(product.sku);
    if (!product || !standing) return { written, problem: unmatchedSku(written, meanings) };
    const isUnpriced = product.list_price === undefined && !product.percent_of_parent;
    const unpriced = isUnpriced ? `${product.sku} has no ${currency} price.` : undefined;
    return { written, product, problem: availabilityProblems(standing, advised)[0]?.message ?? unpriced };
  });
});
