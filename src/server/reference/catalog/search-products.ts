import { sql } from 'kysely';
import { listProductFamilies, MAX_FOUND_PRODUCTS, searchProducts } from '../../../core/reference/catalog/operations.ts';
import { containing } from '../../foundation/db/columns.ts';
import { holdsEveryWord, isLike } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPricedProducts } from './priced-products.ts';
import { withdrawnFamilies } from './withdrawn-families.ts';

const SEARCHED = ['products.sku', 'products.name', 'products.family', 'products.description'];

const RECENT_QUOTES = 200;

/** The SKUs that sellers chose themselves, by how many of the latest won quotes hold them. */
async function bestSellers(ctx: Context): Promise<string[]> {
  const { rows } = await sql<{ sku: string }>`
    select sku from quote_lines
    where quote_id in (select id from quotes where accepted_at is not null order by accepted_at desc limit ${RECENT_QUOTES})
      and parent_id is null and bundle_id is null and contract_line_id is null
    group by sku order by count(distinct quote_id) desc, sku limit ${MAX_FOUND_PRODUCTS}`.execute(ctx.db);
  return rows.map(({ sku }) => sku);
}

export const searchProductsHandler = implement(
  searchProducts,
  async (ctx, { text, family, currency, best_sellers_first }) => {
    const ranking = best_sellers_first ? await bestSellers(ctx) : [];
    let query = ctx.db
      .selectFrom('products')
      .innerJoin('product_families', 'product_families.name', 'products.family')
      .select(['sku', 'entitlement', 'portfolio', 'products.description'])
      .select(sql<boolean>`sku in (select sku from bundles where published_number is not null)`.as('is_bundle'))
      .where(holdsEveryWord(text, SEARCHED))
      .orderBy(sql`search_form(sku) <> search_form(${text})`)
      .orderBy(isLike('sku', containing(text)), 'desc')
      .orderBy(isLike('products.name', containing(text)), 'desc')
      .orderBy(sql`array_position(${ranking}::text[], sku)`)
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
  },
);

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
