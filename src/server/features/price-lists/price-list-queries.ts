import { sql } from 'kysely';
import {
  CHANGES_PER_PAGE,
  exportPriceList,
  getPriceList,
  listAffectedDrafts,
  listPriceChanges,
  listPriceLists,
} from '../../../core/features/price-lists/operations.ts';
import { DRAFT_STATUSES } from '../../../core/quote/status.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import type exportTask from './export-price-list.worker.ts';
import { loadPriceList, loadPriceLists } from './load-price-list.ts';
import { loadPackedCatalog } from './packed-catalog.ts';

const MAX_LISTED_DRAFTS = 200;

export const priceListQueryHandlers: Handler[] = [
  implement(listPriceLists, (ctx) => loadPriceLists(ctx)),
  implement(getPriceList, (ctx, { id }) => loadPriceList(ctx, id)),

  implement(listPriceChanges, async (ctx, { id, only, page }) => {
    let query = ctx.db
      .selectFrom('price_list_changes')
      .select('change')
      .where('price_list_id', '=', id)
      .where('kind', '<>', 'REPEATED');
    if (only) query = only === 'FLAGGED' ? query.where('is_flagged', '=', true) : query.where('kind', '=', only);
    const rows = await query
      .orderBy('position')
      .offset(page * CHANGES_PER_PAGE)
      .limit(CHANGES_PER_PAGE)
      .execute();
    return rows.map(({ change }) => change);
  }),

  // A catalog admin who may not see quotes is told neither their customers nor their amounts.
  implement(listAffectedDrafts, async (ctx, { id }) => {
    const isVisible = quoteIsVisible(ctx.actor);
    const drafts = await ctx.db
      .selectFrom('quotes')
      .innerJoin('users', 'users.id', 'owner_id')
      .innerJoin('quote_lines', 'quote_id', 'quotes.id')
      .select(['number', 'users.name as owner_name', 'quotes.currency_code', 'quotes.updated_at'])
      .select([
        sql<string[]>`array_agg(distinct quote_lines.sku)`.as('skus'),
        sql<string | null>`case when ${isVisible} then quotes.id end`.as('id'),
        sql<string | null>`case when ${isVisible} then quotes.name end`.as('name'),
        sql<number>`count(*) over ()`.as('count'),
      ])
      .where('status_id', 'in', DRAFT_STATUSES)
      .where(sql<boolean>`(quote_lines.sku, quotes.currency_code) in (
        select sku, currency_code from price_list_changes where price_list_id = ${id} and kind = 'CHANGED')`)
      .groupBy(['quotes.id', 'users.id'])
      .orderBy('quotes.updated_at', 'desc')
      .limit(MAX_LISTED_DRAFTS)
      .execute();
    return { count: drafts[0]?.count ?? 0, drafts };
  }),

  implement(exportPriceList, async (ctx, { format, currency }) =>
    ctx.workers.run<typeof exportTask>('export-price-list', {
      catalog: await loadPackedCatalog(ctx),
      format,
      currency,
    }),
  ),
];
