import { formatAmount } from '../../foundation/money/format.ts';
import type { TableExport } from '../../foundation/spreadsheets/table-export.ts';
import { formatCount } from '../../foundation/text/words.ts';
import type { ChartData, ReportRow } from './operations.ts';
import { type Chart, UNIT_LABELS } from './reports.ts';

type ChartRows = Pick<TableExport, 'columns' | 'rows'>;

export function formatFigure(value: string, { unit }: Chart): string {
  return unit === 'usd' ? formatAmount(value, 'USD') : unit === 'count' ? formatCount(Number(value)) : value;
}

/** Whether a bar's series add up to something. */
export function hasTotal({ shape }: Chart, { series }: ChartData): boolean {
  return shape === 'stacked' && series.length > 1;
}

export function barsTable(chart: Chart, data: ChartData): ChartRows {
  const showsTotal = hasTotal(chart, data);
  const figures = [...data.series, ...(showsTotal ? ['Total'] : [])].map((name) =>
    chart.unit === 'usd' ? `${name} (USD)` : name,
  );
  const labels = [...figures, ...(chart.ratio ? [`${chart.ratio} (%)`] : [])];
  return {
    columns: [{ label: chart.axis }, ...labels.map((label) => ({ label, type: 'number' as const }))],
    rows: data.bars.map(({ label, values, total, ratio }) => [label, ...values, ...(showsTotal ? [total] : []), ratio]),
  };
}

export function rowsTable(chart: Chart, rows: readonly ReportRow[]): ChartRows {
  return {
    columns: [
      ...['Number', 'Account', 'Region', 'Series'].map((label) => ({ label })),
      { label: 'Date', type: 'date' },
      { label: UNIT_LABELS[chart.unit], type: 'number' },
    ],
    rows: rows.map((row) => [row.number, row.account_name, row.region, row.series, row.date, row.value]),
  };
}
