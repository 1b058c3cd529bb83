import { sql } from 'kysely';
import type { DeliveryType } from '../../../core/reference/catalog/product.ts';
import type { Calendar } from '../../../core/reference/pricing/model/types.ts';
import type { Context } from '../../foundation/platform/context.ts';

export interface CatalogEntry {
  sku: string;
  calendar: Calendar;
  percent_of_parent: boolean;
  delivery_type: DeliveryType;
  support_sku: string | null;
}

const MAX_CHAIN_LENGTH = 20;

/** For each SKU, the product on sale that stands for it: itself, or the end of its chain of replacements. */
export async function productsOnSale(ctx: Context, skus: readonly string[]): Promise<Map<string, CatalogEntry>> {
  const { rows } = await sql<CatalogEntry & { asked: string }>`
    with recursive chain (asked, sku, length) as (
      select sku, sku, 0 from products where sku = any(${skus}::text[])
      union all
      select asked, replacement_sku, length + 1 from chain join products using (sku)
      where is_retired and replacement_sku is not null and length < ${MAX_CHAIN_LENGTH})
    select asked, sku, calendar, percent_of_parent, delivery_type, support_sku
    from chain join products using (sku) where not is_retired`.execute(ctx.db);
  return new Map(rows.map(({ asked, ...product }) => [asked, product]));
}
