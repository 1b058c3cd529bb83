import { sql } from 'kysely';
import { listProductFamilies, MAX_FOUND_PRODUCTS, searchProducts } from '../../../core/reference/catalog/operations.ts';
import { containing } from '../../foundation/db/columns.ts';
import { holdsEveryWord, isLike } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';
import { loadPricedProducts } from './priced-products.ts';
import { withdrawnFamilies } from './withdrawn-families.ts';

const SEARCHED = ['products.sku', 'products.name', 'products.family', 'products.description'];

export const searchProductsHandler = implement(searchProducts, async (ctx, { text, family, currency }) => {
  let query = ctx.db
    .selectFrom('products')
    .innerJoin('product_families', 'product_families.name', 'products.family')
    .select(['sku', 'entitlement', 'portfolio'])
    .where(holdsEveryWord(text, SEARCHED))
    .orderBy(sql`search_form(sku) <> search_form(${text})`)
    .orderBy(isLike('sku', containing(text)), 'desc')
    .orderBy(isLike('products.name', containing(text)), 'desc')
    .orderBy('family')
    .orderBy('sku')
    .limit(MAX_FOUND_PRODUCTS);
  if (family) query = query.where('family', '=', family);
  if (currency)
    query = query.where(sql<boolean>`not is_retired and family <> all(${await withdrawnFamilies(ctx)}::text[])`);
  const found = await query.execute();
  const priced = await loadPricedProducts(
    ctx,
    found.map(({ sku }) => sku),
    currency ?? '',
  );
  const bySku = new Map(priced.map((product) => [product.sku, product]));
  return found.flatMap((row) => {
    const product = bySku.get(row.sku);
    return product ? [{ ...product, ...row }] : [];
  });
});

export const listProductFamiliesHandler = implement(listProductFamilies, async (ctx) => {
  const withdrawn = await withdrawnFamilies(ctx);
  const families = await ctx.db
    .selectFrom('product_families')
    .leftJoin('products', 'products.family', 'product_families.name')
    .select(['product_families.name', 'portfolio'])
    .select(sql<number>`count(*) filter (where not is_retired)`.as('active_count'))
    .select(sql<number>`count(*) filter (where is_retired)`.as('retired_count'))
    .groupBy('product_families.name')
    .orderBy('portfolio')
    .orderBy('product_families.name')
    .execute();
  return families.map((family) => ({ ...family, is_withdrawn: withdrawn.includes(family.name) }));
});
