import { type ReactNode, useState } from 'react';
import { accountPath } from '../../../core/features/contracts/contract.ts';
import { formatFigure } from '../../../core/features/reports/chart-table.ts';
import {
  type BarPart,
  type ChartQuery,
  listReportRows,
  REPORT_PAGE_SIZE,
  type ReportRow,
} from '../../../core/features/reports/operations.ts';
import { type Chart, CHARTS, reportOf, UNIT_LABELS } from '../../../core/features/reports/reports.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';
import { ExportReportMenu } from './export-report-menu.tsx';

function columnsOf(chart: Chart, isOfContracts?: boolean): Column<ReportRow>[] {
  return [
    {
      id: 'number',
      header: isOfContracts ? 'Contract' : 'Quote',
      kind: 'tight',
      cell: (row) => (
        <AppLink to={row.quote_id ? viewPath(row.quote_id) : accountPath(row.account_id)}>{row.number}</AppLink>
      ),
    },
    { id: 'account', header: 'Account', cell: (row) => row.account_name },
    { id: 'date', header: isOfContracts ? 'Ends' : 'Issued', kind: 'tight', cell: (row) => formatDate(row.date) },
    { id: 'value', header: UNIT_LABELS[chart.unit], kind: 'numeric', cell: (row) => formatFigure(row.value, chart) },
  ];
}

/** The quotes or contracts that make up a bar. */
export function BarRows({
  query,
  part,
  onClose,
}: {
  query: ChartQuery;
  part: BarPart;
  onClose: () => void;
}): ReactNode {
  const [page, setPage] = useState(0);
  const chart = CHARTS[query.chart];
  const rows = useQuery(listReportRows, { ...query, part, page }, { keepPreviousData: true });
  const figureName = { usd: 'Sum, USD', count: 'Deals', hours: 'Average hours' }[chart.unit];
  return (
    <SidePanel
      title={[part.bar, part.series].filter(Boolean).join(' · ')}
      onClose={onClose}
      actions={<ExportReportMenu {...{ query, part }} />}
    >
      <Loadable query={rows}>
        {({ rows, count, total }) => (
          <>
            <Details>
              <Detail label={figureName} figure>
                {formatFigure(total, chart)}
              </Detail>
            </Details>
            <DataTable
              label="Behind the bar"
              columns={columnsOf(chart, reportOf(query.chart).isOfContracts)}
              rows={rows}
              rowKey={(row) => rows.indexOf(row)}
              empty={<EmptyState title="This bar no longer has any records" />}
            />
            <Pager
              page={page}
              pageSize={REPORT_PAGE_SIZE}
              rowsShown={rows.length}
              total={count}
              hasMore={(page + 1) * REPORT_PAGE_SIZE < count}
              onPage={setPage}
            />
          </>
        )}
      </Loadable>
    </SidePanel>
  );
}
