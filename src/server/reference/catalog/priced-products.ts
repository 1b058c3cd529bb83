import { sql } from 'kysely';
import type { PricedProduct } from '../../../core/reference/catalog/product.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

/** The named products with the prices in force on a day. An unknown SKU is left out. */
export async function loadPricedProducts(
  ctx: Context,
  skus: readonly string[],
  currency: string,
  date: string = today(ctx),
): Promise<PricedProduct[]> {
  const rows = await ctx.db
    .selectFrom('products')
    .leftJoinLateral(
      (eb) =>
        eb
          .selectFrom('published_prices')
          .select(['list_price', 'tiers'])
          .whereRef('published_prices.sku', '=', 'products.sku')
          .where('currency_code', '=', currency)
          .where('effective_from', '<=', date)
          .where('is_withdrawn', '=', false)
          .orderBy('effective_from', 'desc')
          .orderBy('id', 'desc')
          .limit(1)
          .as('price'),
      (join) => join.onTrue(),
    )
    .select(['sku', 'name', 'family', 'delivery_type', 'calendar', 'discountable', 'is_free', 'is_retired'])
    .select(['percent_of_parent', 'support_sku', 'sold_as', 'price.list_price', 'price.tiers'])
    .where(sql<boolean>`sku = any(${skus}::text[])`)
    .orderBy('sku')
    .execute();
  return rows.map((row) => ({
    ...row,
    support_sku: row.support_sku ?? undefined,
    sold_as: row.sold_as === 'ANY' ? undefined : row.sold_as,
    list_price: row.list_price ?? undefined,
    tiers: row.tiers ?? undefined,
  }));
}
