import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { type PartnerException, scopeOf, withdrawPartnerException } from '../../../core/reference/channel/programme.ts';
import { call } from '../../foundation/api/client.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { ReasonDialog } from '../../foundation/controls/overlays/dialogs.tsx';

const COLUMNS: Column<PartnerException>[] = [
  {
    id: 'name',
    header: 'Exception',
    sortValue: ({ name }) => name,
    cell: ({ name, reason }) => (
      <Stack gap="xs">
        <strong>{name}</strong>
        <Muted>{reason}</Muted>
      </Stack>
    ),
  },
  { id: 'partner', header: 'Partner', sortValue: (row) => row.partner_name, cell: (row) => row.partner_name },
  { id: 'scope', header: 'Covers', sortValue: scopeOf, cell: scopeOf },
  {
    id: 'discount',
    header: 'Discount',
    kind: 'numeric',
    sortValue: (row) => row.discount_pct,
    cell: (row) => formatPercent(row.discount_pct),
  },
  {
    id: 'dates',
    header: 'Dates',
    kind: 'tight',
    sortValue: (row) => row.ends_on,
    cell: (row) => `${formatDate(row.starts_on)} to ${formatDate(row.ends_on)}`,
  },
  { id: 'status', header: 'Status', sortValue: (row) => row.status, cell: (row) => <StatusBadge label={row.status} /> },
];

interface Props {
  exceptions: PartnerException[];
  onEdit: (id: string) => void;
}

export function ExceptionsTable({ exceptions, onEdit }: Props): ReactNode {
  const [search, setSearch] = useUrlState('search', '');
  const [withdrawnId, setWithdrawnId] = useState<string>();
  const withdrawn = exceptions.find(({ id }) => id === withdrawnId);
  const rows = exceptions.filter((row) => matchesSearch(search, row.name, row.partner_name, scopeOf(row), row.status));
  const actions = menuColumn<PartnerException>(
    ({ name }) => name,
    ({ id, status }) => [
      status !== 'Withdrawn' && { label: 'Edit', onClick: () => onEdit(id) },
      (status === 'Active' || status === 'Scheduled') && { label: 'Withdraw', onClick: () => setWithdrawnId(id) },
    ],
  );

  return (
    <>
      <SearchField label="Search exceptions" value={search} onChange={setSearch} />
      <DataTable
        label="Exceptions"
        columns={[...COLUMNS, actions]}
        rows={rows}
        rowKey={({ id }) => id}
        empty={<EmptyState title={search ? 'No exception matches' : 'No exceptions yet'} />}
      />
      {withdrawn && (
        <ReasonDialog
          title={`Withdraw ${withdrawn.name}?`}
          submitLabel="Withdraw"
          success="The exception is withdrawn."
          onSubmit={(reason) =>
            call(withdrawPartnerException, { id: withdrawn.id, version: withdrawn.version, reason })
          }
          onClose={() => setWithdrawnId(undefined)}
        >
          New quotes stop getting it at once. Submitted quotes keep their prices.
        </ReasonDialog>
      )}
    </>
  );
}
