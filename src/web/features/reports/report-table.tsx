import { Link } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatFigure, hasTotal } from '../../../core/features/reports/chart-table.ts';
import type { BarPart, ChartData } from '../../../core/features/reports/operations.ts';
import type { Chart } from '../../../core/features/reports/reports.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';

type Bar = ChartData['bars'][number];

interface Props {
  chart: Chart;
  data: ChartData;
  onOpen: (part: BarPart) => void;
}

/** A chart's figures, each of which opens its rows as its bar does. */
export function ReportTable({ chart, data, onOpen }: Props): ReactNode {
  function figureColumn(
    header: string,
    valueOf: (bar: Bar) => string | null | undefined,
    series?: string,
  ): Column<Bar> {
    function cell(bar: Bar): ReactNode {
      const value = valueOf(bar);
      return value ? <Link onClick={() => onOpen({ bar: bar.label, series })}>{formatFigure(value, chart)}</Link> : '—';
    }
    return { id: `figure ${series}`, header: chart.unit === 'usd' ? `${header}, USD` : header, kind: 'numeric', cell };
  }
  const columns: Column<Bar>[] = [
    { id: 'label', header: chart.axis, kind: 'tight', cell: ({ label }) => label },
    ...data.series.map((series, index) => figureColumn(series, ({ values }) => values[index], series)),
  ];
  if (hasTotal(chart, data))
    columns.push(figureColumn('Total', ({ total, values }) => (values.some(Boolean) ? total : null)));
  if (chart.ratio)
    columns.push({
      id: 'ratio',
      header: chart.ratio,
      kind: 'numeric',
      cell: ({ ratio }) => (ratio ? `${ratio}%` : '—'),
    });
  return (
    <DataTable label={chart.title} columns={columns} rows={data.bars} rowKey={({ label }) => label} empty={null} />
  );
}
