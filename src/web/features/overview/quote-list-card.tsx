import type { ReactNode } from 'react';
import { decisionPath } from '../../../core/features/approvals/paths.ts';
import { NEXT_STEP_LABELS, type OverviewItem, type OverviewList } from '../../../core/features/overview/operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';

const PAGE_SIZE = 5;

function quoteCell({ id, number, name, next_step }: OverviewItem): ReactNode {
  return (
    <Stack gap="xs">
      <span>
        <AppLink to={next_step === 'decide' ? decisionPath(id) : viewPath(id)}>{number}</AppLink>{' '}
        {next_step && NEXT_STEP_LABELS[next_step]}
      </span>
      <Muted>{name}</Muted>
    </Stack>
  );
}

interface Props {
  title: string;
  list: OverviewList;
  dateHeader: string;
  /** Said when the list is empty. */
  none: string;
  action?: ReactNode;
}

export function QuoteListCard({ title, list, dateHeader, none, action }: Props): ReactNode {
  const columns: Column<OverviewItem>[] = [
    { id: 'quote', header: 'Quote', cell: quoteCell },
    { id: 'total', header: 'Total', kind: 'numeric', cell: (item) => formatMoney(item.net, item.currency_code) },
    { id: 'date', header: dateHeader, kind: 'tight', isMinor: true, cell: (item) => formatDate(item.date) },
  ];
  return (
    <Card title={title} badges={list.count > 0 && <StatusBadge label={formatCount(list.count)} />} actions={action}>
      <DataTable
        label={title}
        keepsColumnsOnPhone
        columns={columns}
        rows={list.items}
        rowKey={({ id }) => id}
        pageSize={PAGE_SIZE}
        empty={<Muted>{none}</Muted>}
      />
      {list.count > list.items.length && (
        <Muted>
          These are the first {formatCount(list.items.length)} of {formatCount(list.count)}.
        </Muted>
      )}
    </Card>
  );
}
