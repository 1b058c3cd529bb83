import { sql } from 'kysely';
import { getReportHeadlines, type ReportHeadlines } from '../../../core/features/reports/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import { deals, IS_ACCEPTED } from './records.ts';

export const headlinesHandler = implement(getReportHeadlines, async (ctx, { filters }) => {
  const isWeighed = sql`${IS_ACCEPTED} and net > 0`;
  const totalOf = (where: unknown): unknown => sql`json_build_object('count', count(*) filter (where ${where}),
    'net_usd', coalesce(sum(net) filter (where ${where}), 0.00)::text)`;
  return ctx.db
    .selectFrom(
      sql<ReportHeadlines>`(
        select ${totalOf(sql`is_open`)} as open, ${totalOf(IS_ACCEPTED)} as accepted,
          round(sum(discretionary_pct * net) filter (where ${isWeighed}) / sum(net) filter (where ${isWeighed}), 1) as discount_pct,
          round(100.0 * count(*) filter (where ${IS_ACCEPTED})
            / nullif(count(*) filter (where ${IS_ACCEPTED} or status = 'Expired'), 0), 1) as acceptance_pct
        from (${deals(ctx, filters)}) record)`.as('headlines'),
    )
    .selectAll()
    .executeTakeFirstOrThrow();
});
