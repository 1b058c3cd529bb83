import { type RawBuilder, sql } from 'kysely';
import { type DiscountBand, discountBands } from '../../../core/features/reports/discount-bands.ts';
import type { ChartQuery } from '../../../core/features/reports/operations.ts';
import { CHARTS, MAX_NAMED_BARS, reportOf } from '../../../core/features/reports/reports.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { loadPublishedPolicy } from '../approvals/policy/published-policy.ts';
import { type Plot, plotsWith } from './plots.ts';
import { contracts, deals } from './records.ts';

export interface ChartItems {
  /** One row for each record's part in a bar. Bars and the rows behind them both come from it, so they agree. */
  items: RawBuilder<unknown>;
  /** The figure that rows of `items` make: an aggregate, or with `over ()` a window function. */
  figure: (over?: RawBuilder<unknown>) => RawBuilder<string>;
  plot: Plot;
  bands: DiscountBand[];
}

function ranked(plotted: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    select quote_id, account_id, number, account_name, region, date, series, value, part, whole,
      case when place > ${MAX_NAMED_BARS} then 'All others' else bar end as bar, place as rank
    from (
      select *, dense_rank() over (order by bar_total desc, bar) as place
      from (select *, sum(value) over (partition by bar) as bar_total from (${plotted}) plotted) summed
    ) placed`;
}

export async function chartItems(ctx: UserContext, { chart, filters }: ChartQuery): Promise<ChartItems> {
  const { needs, isOfContracts } = reportOf(chart);
  if (needs && !can(ctx.actor, needs)) throw new AppError('FORBIDDEN', 'This report is not open to you.');
  const bands = discountBands((await loadPublishedPolicy(ctx)).policy);
  const plot = plotsWith(bands)[chart];
  const [part, whole] = plot.ratio ?? [sql`0`, sql`0`];
  const plotted = sql`
    select record.quote_id, account_id, number, account_name, region, date,
      (${plot.bar})::text as bar, (${plot.series})::text as series, (${plot.value})::numeric as value,
      ${plot.rank ?? sql`0`} as rank, ${part} as part, ${whole} as whole
    from (${isOfContracts ? contracts(ctx, filters) : deals(ctx, filters)}) record ${plot.join ?? sql``}
    where ${plot.where ?? sql`true`}`;
  const items = sql`(${plot.isRanked ? ranked(plotted) : plotted}) items`;
  const figure = (over: RawBuilder<unknown> = sql``): RawBuilder<string> =>
    CHARTS[chart].unit === 'hours' ? sql`round(avg(value) ${over}, 1)` : sql`sum(value) ${over}`;
  return { items, figure, plot, bands };
}
