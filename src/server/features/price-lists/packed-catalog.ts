import { sql } from 'kysely';
import type { PackedCatalog } from '../../../core/features/price-lists/catalog-snapshot.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

/** Small enough for other requests to get their turn on the embedded database's one connection. */
export const ROWS_PER_STEP = 500;

async function loadPage(
  ctx: Context,
  after: string,
): Promise<{ page: string | null; last: string | null } | undefined> {
  const { rows } = await sql<{ page: string | null; last: string | null }>`
    select json_agg(entry order by sku)::text as page, max(sku) as last from (
      select product.*, portfolio, (
        select coalesce(json_agg(price), '[]') from (
          select distinct on (currency_code, holds_from) currency_code, effective_from, list_price::text, tiers
          from published_prices, greatest(effective_from, ${today(ctx)}::date) as holds_from
          where published_prices.sku = product.sku and not is_withdrawn
          order by currency_code, holds_from, effective_from desc, id desc) price
        ) as prices
      from (select * from products where sku > ${after} order by sku limit ${ROWS_PER_STEP}) product
      join product_families on product_families.name = family) entry`.execute(ctx.db);
  return rows[0];
}

/** The whole catalog, for a worker. This thread never parses it. */
export async function loadPackedCatalog(ctx: Context): Promise<PackedCatalog> {
  const families = await ctx.db.selectFrom('product_families').selectAll().execute();
  const pages: string[] = [];
  for (let next = await loadPage(ctx, ''); next?.page && next.last; next = await loadPage(ctx, next.last)) {
    pages.push(next.page);
  }
  return { today: today(ctx), families, pages };
}
