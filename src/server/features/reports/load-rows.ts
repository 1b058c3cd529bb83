import { sql } from 'kysely';
import type { BarPart, ChartQuery, ReportRow } from '../../../core/features/reports/operations.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { chartItems } from './chart-items.ts';

/** Some of the rows behind a bar, with the count and the figure of them all. */
export async function loadRows(
  ctx: UserContext,
  query: ChartQuery,
  { bar, series }: BarPart,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ rows: ReportRow[]; count: number; total: string }> {
  const { items, figure } = await chartItems(ctx, query);
  const { rows } = await sql<ReportRow & { count: number; total: string }>`
    select quote_id, account_id, number, account_name, region, series, date, value,
      count(*) over () as count, ${figure(sql`over ()`)} as total
    from ${items} where bar = ${bar} and ${series ? sql`series = ${series}` : sql`true`}
    order by abs(value) desc, date desc, number, series offset ${offset} limit ${limit}`.execute(ctx.db);
  return { rows, count: rows[0]?.count ?? 0, total: rows[0]?.total ?? '0' };
}
