import { type Insertable, sql, type Updateable } from 'kysely';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import type { Tiers } from '../../../core/reference/pricing/model/types.ts';
import { json, ROWS_PER_INSERT } from '../../foundation/db/columns.ts';
import { type Context, today, type UserContext } from '../../foundation/platform/context.ts';
import { checkNothingIsStranded } from './retire-products.ts';
import type { CatalogTables } from './tables.ts';

// These run inside `changeCatalog`, for a caller that has checked the values.

type Products = CatalogTables['products'];

/** A family that does not exist is created in this portfolio. */
async function addFamilies(ctx: Context, families: readonly string[], portfolio: string): Promise<void> {
  await sql`
    with missing as (select unnest(${families}::text[]) as name except select name from product_families
    ), portfolios as (insert into product_portfolios select ${portfolio}::text from missing limit 1 on conflict do nothing)
    insert into product_families select name, ${portfolio}::text from missing`.execute(ctx.db);
}

export async function importProducts(
  ctx: Context,
  { created, updated }: { created: Insertable<Products>[]; updated: (Updateable<Products> & { sku: string })[] },
  portfolio: string,
): Promise<void> {
  await addFamilies(ctx, [...new Set([...created, ...updated].flatMap(({ family }) => family ?? []))], portfolio);
  for (const batch of batchesOf(created, ROWS_PER_INSERT)) await ctx.db.insertInto('products').values(batch).execute();
  for (const { sku, ...values } of updated) {
    await ctx.db
      .updateTable('products')
      .set({ ...values, ...(values.is_retired === false && { replacement_sku: null }), version: sql`version + 1` })
      .where('sku', '=', sku)
      .execute();
  }
  const retired = updated.filter(({ is_retired }) => is_retired).map(({ sku }) => sku);
  await ctx.db
    .updateTable('products')
    .set({ replacement_sku: null })
    .where(sql<boolean>`replacement_sku = any(${retired}::text[])`)
    .execute();
  await checkNothingIsStranded(ctx, retired);
}

/** The prices start today. */
export async function importPrices(
  ctx: UserContext,
  prices: readonly { sku: string; currency_code: string; list_price: string; tiers?: Tiers }[],
): Promise<void> {
  const stamp = { effective_from: today(ctx), created_by_name: nameOfActor(ctx.actor), created_at: ctx.now() };
  for (const batch of batchesOf(prices, ROWS_PER_INSERT)) {
    const rows = batch.map(({ tiers, ...price }) => ({ ...price, ...stamp, tiers: tiers ? json(tiers) : null }));
    await ctx.db.insertInto('product_prices').values(rows).execute();
  }
}
