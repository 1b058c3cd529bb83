import type { ReactNode } from 'react';
import { type PriceList, priceListLabel } from '../../core/catalog/price-list.ts';
import { listPriceLists } from '../../core/catalog/price-list-operations.ts';
import { formatCount } from '../../core/text/words.ts';
import { useQuery } from '../api/use-query.ts';
import { AppLink } from '../controls/app-link.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card } from '../controls/page.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { TimeAgo } from '../controls/time-ago.tsx';
import { priceListPath } from './paths.ts';
import { describeStart } from './price-words.ts';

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
