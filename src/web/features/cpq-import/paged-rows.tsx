import type { ReactNode } from 'react';
import { RECORDS_PER_PAGE } from '../../../core/features/cpq-import/operations.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  page: number;
  total: number;
  onPage: (page: number) => void;
}

/** One page of a list in an import's preview. */
export function PagedRows<Row extends { position: number }>(props: Props<Row>): ReactNode {
  const { label, columns, rows, page, total, onPage } = props;
  return (
    <>
      <DataTable
        {...{ label, columns, rows }}
        rowKey={({ position }) => position}
        empty={<EmptyState title="None" />}
      />
      <Pager
        {...{ page, total, onPage }}
        pageSize={RECORDS_PER_PAGE}
        rowsShown={rows.length}
        hasMore={(page + 1) * RECORDS_PER_PAGE < total}
      />
    </>
  );
}
