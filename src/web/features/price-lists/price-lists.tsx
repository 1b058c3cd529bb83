import type { ReactNode } from 'react';
import { listPriceLists } from '../../../core/features/price-lists/operations.ts';
import { type PriceList, priceListLabel } from '../../../core/features/price-lists/price-list.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { describeStart } from '../../reference/catalog/price-words.ts';
import { priceListPath } from './paths.ts';

const countColumn = (id: 'new' | 'changed' | 'errors', header: string): Column<PriceList> => ({
  id,
  header,
  kind: 'numeric',
  cell: ({ preview }) => (preview ? formatCount(preview.counts[id]) : '—'),
});

const COLUMNS: Column<PriceList>[] = [
  { id: 'name', header: 'File', cell: ({ id, name }) => <AppLink to={priceListPath(id)}>{name}</AppLink> },
  { id: 'status', header: 'Status', cell: (list) => <StatusBadge label={priceListLabel(list)} /> },
  {
    id: 'start',
    header: 'Prices start',
    kind: 'tight',
    cell: ({ preview }) => (preview && describeStart(preview)) ?? '—',
  },
  countColumn('new', 'New'),
  countColumn('changed', 'Changed'),
  countColumn('errors', 'Problems'),
  { id: 'by', header: 'Uploaded by', cell: (list) => list.created_by_name },
  { id: 'at', header: 'Uploaded', kind: 'tight', cell: (list) => <TimeAgo instant={list.created_at} /> },
];

export function PriceLists(): ReactNode {
  const empty = (
    <EmptyState title="No price list has been imported">
      Download the price list, edit it and import it. A file of your own needs a SKU, a currency and a list price.
    </EmptyState>
  );
  return (
    <Card>
      <Loadable query={useQuery(listPriceLists, {})}>
        {(lists) => (
          <DataTable label="Imported lists" columns={COLUMNS} rows={lists} rowKey={({ id }) => id} empty={empty} />
        )}
      </Loadable>
    </Card>
  );
}
