import type { ReactNode } from 'react';
import { formatAmount } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Schedules } from '../../../core/quote/schedules.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import type { ShownLevel } from './price-levels.ts';

interface Row {
  day: string;
}

interface Props {
  schedules: Schedules;
  currency: string;
  levels: readonly ShownLevel[];
}

/** A quote's invoices, with a column for each price that the user may know. */
export function ScheduleTable({ schedules, currency, levels }: Props): ReactNode {
  const paid = levels.flatMap(({ level, label }) => (level === 'list' ? [] : [{ level, label }]));
  const dates = new Set(paid.flatMap(({ level }) => schedules[level].map(({ date }) => date)));
  const amountColumns = paid.map(({ level, label }): Column<Row> => ({
    id: level,
    header: `${label} (${currency})`,
    kind: 'numeric',
    cell: ({ day }) => formatAmount(schedules[level].find(({ date }) => date === day)?.amount ?? '0', currency),
  }));
  return (
    <DataTable<Row>
      label="Invoice schedule"
      rows={[...dates].sort().map((day) => ({ day }))}
      rowKey={({ day }) => day}
      empty={<EmptyState title="Nothing to invoice" />}
      columns={[{ id: 'date', header: 'Invoice date', cell: ({ day }) => formatDate(day) }, ...amountColumns]}
    />
  );
}
