import { sql } from 'kysely';
import type { ChartData, ChartQuery } from '../../../core/features/reports/operations.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { isZero } from '../../../core/foundation/money/decimal.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { chartItems } from './chart-items.ts';

/** Without a series it is the whole bar. */
interface Cell {
  bar: string;
  series: string | null;
  value: string;
  ratio: string | null;
}

export async function loadChart(ctx: UserContext, query: ChartQuery): Promise<ChartData> {
  const { items, figure, plot, bands } = await chartItems(ctx, query);
  const { rows } = await sql<Cell>`
    select bar, series, ${figure()} as value, round(100.0 * sum(part) / nullif(sum(whole), 0), 1) as ratio
    from ${items} group by grouping sets ((bar, series), (bar))
    order by grouping(series) desc, avg(rank), bar`.execute(ctx.db);
  if (rows.length === 0) return { series: [], bars: [], marks: [] };

  const found = [...new Set(rows.flatMap(({ series }) => series ?? []))].sort();
  const series = plot.seriesOrder?.filter((name) => found.includes(name)) ?? found;
  const cellsOf = groupBy(rows, ({ bar }) => bar);
  const bars = (plot.bars ?? [...cellsOf.keys()]).map((label) => {
    const cell = (name: string | null): Cell | undefined => cellsOf.get(label)?.find((one) => one.series === name);
    const values = series.map((name) => cell(name)?.value ?? null);
    return { label, values, total: cell(null)?.value ?? '0', ratio: cell(null)?.ratio ?? null };
  });
  const marks = bands
    .filter(({ label, groups }) => groups.length > 0 && plot.bars?.includes(label))
    .map(({ label, up_to, groups }) => ({ after: label, label: `Over ${up_to}%: ${groups.join(', ')}` }));
  return { series, bars: bars.filter(({ label, total }) => label !== plot.hiddenWhenZero || !isZero(total)), marks };
}
