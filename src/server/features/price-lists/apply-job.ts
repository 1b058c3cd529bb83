import { type Selectable, sql } from 'kysely';
import { AppError, hasCode } from '../../../core/foundation/api/errors.ts';
import { priceListApplied } from '../../../core/reference/catalog/events.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { record } from '../../foundation/audit/record.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { changeCatalog } from '../../reference/catalog/change-catalog.ts';
import type { CatalogTables } from '../../reference/catalog/tables.ts';
import { ROWS_PER_STEP } from './packed-catalog.ts';

type StoredList = Selectable<CatalogTables['price_lists']>;

export const applyJob = defineJob<{ id: string; actor: Actor }>('apply-price-list', 3, 'bulk');

export const OUTDATED = 'The catalog or the date has changed since this preview was made. Check the list again.';

/** Nobody sees these prices until the list is marked as applied. Gives how many were written. */
async function writePrices(ctx: Context, id: string, firstPosition: number): Promise<number> {
  const { numAffectedRows } = await sql`
    insert into product_prices
      (sku, currency_code, effective_from, list_price, tiers, price_list_id, created_by_name, created_at)
    select sku, currency_code, (change ->> 'effective_from')::date, (change ->> 'list_price')::numeric,
      nullif(change -> 'tiers', 'null'), price_list_id, ${ctx.actor?.name}::text, ${ctx.now()}::timestamptz
    from price_list_changes
    where price_list_id = ${id} and currency_code is not null
      and position >= ${firstPosition} and position < ${firstPosition + ROWS_PER_STEP}`.execute(ctx.db);
  return Number(numAffectedRows);
}

async function createProducts(ctx: Context, id: string): Promise<void> {
  await sql`
    with created as materialized (
      select change -> 'product' as product from price_list_changes where price_list_id = ${id} and change ? 'product'
    ), places as (select distinct product ->> 'family' as family, product ->> 'portfolio' as portfolio from created
    ), portfolios as (insert into product_portfolios select distinct portfolio from places on conflict do nothing
    ), families as (insert into product_families select family, portfolio from places on conflict do nothing)
    insert into products (sku, name, description, family, delivery_type, calendar, entitlement, go_to_market,
      discountable, is_free, percent_of_parent, support_sku)
    select sku, name, description, family, delivery_type, calendar, entitlement, go_to_market,
      discountable, is_free, percent_of_parent, support_sku
    from created, jsonb_populate_record(null::products, product)`.execute(ctx.db);
}

function publish(ctx: Context, list: StoredList, prices: number): Promise<null> {
  return changeCatalog(ctx, async (ctx, revision) => {
    if (revision !== list.checked_revision || today(ctx) !== list.checked_on) throw new AppError('STALE', OUTDATED);
    const products = list.preview?.counts.products ?? 0;
    if (products > 0) await createProducts(ctx, list.id);
    await ctx.db
      .updateTable('price_lists')
      .set({ status: 'APPLIED', applied_at: ctx.now() })
      .where('id', '=', list.id)
      .execute();
    await record(ctx, priceListApplied, list.id, { name: list.name, prices, products });
  });
}

export const applyJobHandler = handleJob(applyJob, async (base, { id, actor }, { reportProgress }) => {
  const ctx = { ...base, actor };
  const isApplying = sql<boolean>`id = ${id} and status = 'APPLYING'`;
  const list = await ctx.db.selectFrom('price_lists').selectAll().where(isApplying).executeTakeFirst();
  if (!list?.preview) return;

  await ctx.db.deleteFrom('product_prices').where('price_list_id', '=', id).execute();
  const { new: added, changed, repeated = 0 } = list.preview.counts;
  const total = added + changed + repeated;
  let prices = 0;
  for (let position = 0; position < total; position += ROWS_PER_STEP) {
    await reportProgress((95 * position) / total);
    prices += await writePrices(ctx, id, position);
  }
  try {
    await publish(ctx, list, prices);
    // Queries are planned badly on the statistics of a much smaller catalog.
    if (total > ROWS_PER_STEP) await sql`analyze products, product_prices, price_lists`.execute(ctx.db);
  } catch (error) {
    if (!hasCode(error, 'STALE')) throw error;
    await ctx.db.updateTable('price_lists').set({ status: 'REVIEW' }).where(isApplying).execute();
  }
});
