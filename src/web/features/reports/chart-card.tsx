import { Switch } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense } from 'react';
import { type BarPart, runReport } from '../../../core/features/reports/operations.ts';
import { type ChartId, CHARTS, reportOf } from '../../../core/features/reports/reports.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable, Loading } from '../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { BarRows } from './bar-rows.tsx';
import { ExportReportMenu } from './export-report-menu.tsx';
import { ReportTable } from './report-table.tsx';
import type { ReportAddress } from './use-report-address.ts';

const ReportChart = lazy(() => import('./report-chart.tsx'));

export function ChartCard({ id, address }: { id: ChartId; address: ReportAddress }): ReactNode {
  const { filters, part, change } = address;
  const chart = CHARTS[id];
  const query = { chart: id, filters: { ...filters, is_open: reportOf(id).isOfOpenDeals } };
  const figures = useQuery(runReport, query, { keepPreviousData: true });
  const isTable = address.get('view') === 'table';
  const View = isTable ? ReportTable : ReportChart;
  const open = (next?: BarPart): void => change({ bar: next?.bar, series: next?.series });
  return (
    <Card
      title={`${reportOf(id).title}: ${chart.title.toLowerCase()}`}
      description={chart.method}
      actions={
        <>
          <Switch
            label="Table"
            checked={isTable}
            onChange={(_event, { checked }) => change({ view: checked ? 'table' : '' })}
          />
          <ExportReportMenu query={query} />
        </>
      }
    >
      <Loadable query={figures}>
        {(data) =>
          data.bars.length === 0 ? (
            <EmptyState title="Nothing to report">
              Nothing that has been issued or booked fits these filters.
            </EmptyState>
          ) : (
            <Suspense fallback={<Loading />}>
              <View chart={chart} data={data} onOpen={open} />
            </Suspense>
          )
        }
      </Loadable>
      {part && <BarRows query={query} part={part} onClose={() => open()} />}
    </Card>
  );
}
