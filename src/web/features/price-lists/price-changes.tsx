import { type ReactNode, useState } from 'react';
import { CHANGES_PER_PAGE, listPriceChanges } from '../../../core/features/price-lists/operations.ts';
import type { PriceChange, PriceListPreview } from '../../../core/features/price-lists/price-list.ts';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { SummaryFilters } from '../../foundation/grids/summary-filters.tsx';
import { describeChange, describeTiers } from '../../reference/catalog/price-words.ts';

type Shown = 'ALL' | 'NEW' | 'CHANGED' | 'FLAGGED';

const TIER_EFFECTS = { KEPT: 'Tiers kept', ADDED: 'Tiers added', REPLACED: 'Tiers replaced', REMOVED: 'Tiers removed' };

function priceIn({ currency_code }: PriceChange, price: string | null): string {
  return price && currency_code ? formatUnitPrice(price, currency_code) : '—';
}

function Remarks({ kind, product, warnings, tiers, tiers_effect, currency_code }: PriceChange): ReactNode {
  const newTiers = tiers_effect !== 'KEPT' && tiers && currency_code && `. ${describeTiers(tiers, currency_code)}`;
  return (
    <Stack gap="xs">
      {warnings.length > 0 && (
        <span>
          <StatusBadge label="Check" tone="warning" /> {warnings.join(' ')}
        </span>
      )}
      {kind === 'NEW' && (
        <span>
          <StatusBadge label="New" />{' '}
          {product ? `Creates the product in ${product.family}.` : `First ${currency_code} price.`}
        </span>
      )}
      {tiers_effect && <Muted>{TIER_EFFECTS[tiers_effect] + (newTiers || '')}</Muted>}
    </Stack>
  );
}

const COLUMNS: Column<PriceChange>[] = [
  { id: 'row', header: 'Row', kind: 'numeric', cell: ({ row }) => row },
  { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => <strong>{sku}</strong> },
  { id: 'name', header: 'Name', cell: ({ name }) => name },
  { id: 'currency', header: 'Currency', cell: ({ currency_code }) => currency_code ?? '—' },
  { id: 'old', header: 'Old price', kind: 'numeric', cell: (change) => priceIn(change, change.old_price) },
  { id: 'new', header: 'New price', kind: 'numeric', cell: (change) => priceIn(change, change.list_price) },
  {
    id: 'change',
    header: 'Change',
    kind: 'numeric',
    cell: (change) => describeChange(change.old_price, change.list_price) ?? '—',
  },
  {
    id: 'from',
    header: 'From',
    kind: 'tight',
    cell: ({ effective_from }) => (effective_from ? formatDate(effective_from) : '—'),
  },
  { id: 'remarks', header: 'Remarks', cell: (change) => <Remarks {...change} /> },
];

export function PriceChanges({ id, counts }: { id: string; counts: PriceListPreview['counts'] }): ReactNode {
  const [shown, show] = useUrlState<Shown>('show', 'ALL');
  const [page, setPage] = useState(0);
  const changes = useQuery(
    listPriceChanges,
    { id, only: shown === 'ALL' ? undefined : shown, page },
    { keepPreviousData: true },
  );
  const summaries = [
    { id: 'ALL', label: 'All', count: counts.new + counts.changed },
    { id: 'FLAGGED', label: 'To check', count: counts.flagged },
    { id: 'CHANGED', label: 'Changed', count: counts.changed },
    { id: 'NEW', label: 'New', count: counts.new },
  ];
  const total = summaries.find((summary) => summary.id === shown)?.count ?? 0;
  function select(next: string): void {
    show(next as Shown);
    setPage(0);
  }
  return (
    <Card title="What changes">
      <SummaryFilters summaries={summaries} selectedId={shown} onSelect={select} />
      <Loadable query={changes}>
        {(rows) => (
          <>
            <DataTable
              label="Changes"
              columns={COLUMNS}
              rows={rows}
              rowKey={({ row }) => row}
              empty={<EmptyState title="None" />}
            />
            <Pager
              {...{ page, total }}
              pageSize={CHANGES_PER_PAGE}
              rowsShown={rows.length}
              hasMore={(page + 1) * CHANGES_PER_PAGE < total}
              onPage={setPage}
            />
          </>
        )}
      </Loadable>
    </Card>
  );
}
