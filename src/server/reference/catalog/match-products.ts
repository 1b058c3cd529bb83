import { sql } from 'kysely';
import {
  MAX_UNMATCHED_TEXTS,
  matchKey,
  matchProducts,
  type NamedProduct,
} from '../../../core/reference/catalog/match-operations.ts';
import { skuMatcher } from '../../../core/reference/catalog/match-sku.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { similarSkus } from './find-products.ts';
import type suggestProductsTask from './suggest-products.worker.ts';
import { withdrawnFamilies } from './withdrawn-families.ts';

async function loadOffered(ctx: Context, among?: readonly string[]): Promise<NamedProduct[]> {
  const isOffered = among
    ? sql<boolean>`sku = any(${among}::text[])`
    : sql<boolean>`not is_retired and family <> all(${await withdrawnFamilies(ctx)}::text[])`;
  return ctx.db.selectFrom('products').select(['sku', 'name']).where(isOffered).orderBy('sku').execute();
}

export const matchProductsHandler = implement(matchProducts, async (ctx, { listed, among }) => {
  const distinct = new Map(listed.map((product) => [product.written, product]));
  const meaningsOf = skuMatcher(await similarSkus(ctx, [...distinct.keys()]));
  const inexact = [...distinct.values()].filter(({ written }) => meaningsOf(written).length !== 1);
  if (inexact.length === 0) return [];

  const products = await loadOffered(ctx, among);
  const bySku = new Map(products.map((product) => [product.sku, product]));
  const matches = await ctx.db
    .selectFrom('product_matches')
    .select(['key', 'sku'])
    .where(sql<boolean>`key = any(${inexact.map(({ written }) => matchKey(written))}::text[])`)
    .execute();
  const remembered = new Map(matches.map(({ key, sku }) => [key, bySku.get(sku)]));

  const doubtful = inexact.filter(({ written }) => !remembered.get(matchKey(written))).slice(0, MAX_UNMATCHED_TEXTS);
  const found =
    doubtful.length > 0
      ? await ctx.workers.run<typeof suggestProductsTask>('suggest-products', { products, doubtful })
      : [];
  const suggested = new Map(doubtful.map(({ written }, index) => [written, found[index]]));
  return inexact.map(({ written }) => ({
    written,
    remembered: remembered.get(matchKey(written)),
    ...(suggested.get(written) ?? { suggestions: [], is_near_certain: false }),
  }));
});
