import { sql } from 'kysely';
import type { getPriceList } from '../../../core/features/price-lists/operations.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

export type LoadedPriceList = OutputOf<typeof getPriceList> & { file_id: string };

const MAX_LISTED = 200;

/** The newest first, or only the one with this id. */
export function loadPriceLists(ctx: Context, id?: string): Promise<LoadedPriceList[]> {
  const isOutdated = sql<boolean>`price_lists.status = 'REVIEW'
    and (checked_on <> ${today(ctx)} or checked_revision <> (select revision from catalog_state))`;
  return ctx.db
    .selectFrom('price_lists')
    .leftJoin('jobs', 'jobs.id', 'job_id')
    .selectAll('price_lists')
    .select([
      isOutdated.as('is_outdated'),
      sql<boolean>`coalesce(preview ->> 'last_date' > ${today(ctx)}, false)`.as('is_ahead'),
      sql<number>`coalesce(progress, 0)`.as('progress'),
      sql<string | null>`case when jobs.status = 'failed' then error end`.as('failure'),
    ])
    .where(id ? sql<boolean>`price_lists.id = ${id}` : sql<boolean>`true`)
    .orderBy('price_lists.created_at', 'desc')
    .limit(MAX_LISTED)
    .execute();
}

export async function loadPriceList(ctx: Context, id: string): Promise<LoadedPriceList> {
  const [list] = await loadPriceLists(ctx, id);
  if (!list) throw notFound('price list');
  return list;
}

export async function lockPriceList(ctx: Context, id: string): Promise<LoadedPriceList> {
  await ctx.db.selectFrom('price_lists').select('id').where('id', '=', id).forUpdate().execute();
  return loadPriceList(ctx, id);
}
