import { sql } from 'kysely';
import { barsTable, rowsTable } from '../../../core/features/reports/chart-table.ts';
import {
  exportReport,
  listReportRegions,
  listReportRows,
  REPORT_PAGE_SIZE,
  runReport,
} from '../../../core/features/reports/operations.ts';
import { CHARTS } from '../../../core/features/reports/reports.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { MAX_EXPORTED_ROWS } from '../../../core/foundation/grids/grid.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { writeTable } from '../../foundation/spreadsheets/write-table.ts';
import { headlinesHandler } from './headlines.ts';
import { loadChart } from './load-chart.ts';
import { loadRows } from './load-rows.ts';

const listReportRowsHandler = implement(listReportRows, (ctx, { part, page, ...query }) =>
  loadRows(ctx, query, part, { offset: page * REPORT_PAGE_SIZE, limit: REPORT_PAGE_SIZE }),
);

const exportReportHandler = implement(exportReport, async (ctx, { part, format, ...query }) => {
  const chart = CHARTS[query.chart];
  const name = `${query.chart.replaceAll('_', '-')}-${today(ctx)}`;
  if (!part) return writeTable(ctx, { name, format, ...barsTable(chart, await loadChart(ctx, query)) });
  const { rows, count } = await loadRows(ctx, query, part, { offset: 0, limit: MAX_EXPORTED_ROWS });
  if (count > MAX_EXPORTED_ROWS) {
    throw new AppError(
      'TOO_LARGE',
      `An export holds at most ${formatCount(MAX_EXPORTED_ROWS)} rows. Narrow the filters.`,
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
  handlers: [
    implement(runReport, loadChart),
    headlinesHandler,
    listReportRowsHandler,
    exportReportHandler,
    listReportRegionsHandler,
  ],
};
