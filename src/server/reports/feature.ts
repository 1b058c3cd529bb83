import { sql } from 'kysely';
import { AppError } from '../../core/api/errors.ts';
import { MOST_EXPORTED_ROWS } from '../../core/grids/grid.ts';
import { barsTable, rowsTable } from '../../core/reports/chart-table.ts';
import {
  exportReport,
  listReportRegions,
  listReportRows,
  REPORT_PAGE_SIZE,
  runReport,
} from '../../core/reports/operations.ts';
import { CHARTS } from '../../core/reports/reports.ts';
import { formatCount } from '../../core/text/words.ts';
import { implement } from '../http/handler.ts';
import { today } from '../platform/context.ts';
import type { Feature } from '../platform/feature.ts';
import { writeTable } from '../tables/write-table.ts';
import { loadChart } from './load-chart.ts';
import { loadRows } from './load-rows.ts';

const listReportRowsHandler = implement(listReportRows, (ctx, { part, page, ...query }) =>
  loadRows(ctx, query, part, { offset: page * REPORT_PAGE_SIZE, limit: REPORT_PAGE_SIZE }),
);

const exportReportHandler = implement(exportReport, async (ctx, { part, format, ...query }) => {
  const chart = CHARTS[query.chart];
  const name = `${query.chart.replaceAll('_', '-')}-${today(ctx)}`;
  if (!part) return writeTable(ctx, { name, format, ...barsTable(chart, await loadChart(ctx, query)) });
  const { rows, count } = await loadRows(ctx, query, part, { offset: 0, limit: MOST_EXPORTED_ROWS });
  if (count > MOST_EXPORTED_ROWS) {
    throw new AppError(
      'TOO_LARGE',
      `An export holds at most ${formatCount(MOST_EXPORTED_ROWS)} rows. Narrow the filters.`,
    );
  }
  return writeTable(ctx, { name: `${name}-rows`, format, ...rowsTable(chart, rows) });
});

const listReportRegionsHandler = implement(listReportRegions, async (ctx) => {
  const { rows } = await sql<{ region: string | null }>`
    select region from opportunities union select region from accounts order by 1`.execute(ctx.db);
  return rows.flatMap(({ region }) => region ?? []);
});

export const reports: Feature = {
  handlers: [implement(runReport, loadChart), listReportRowsHandler, exportReportHandler, listReportRegionsHandler],
};
