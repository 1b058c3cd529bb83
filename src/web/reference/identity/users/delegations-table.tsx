import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { type Delegation, endDelegation, isOpen } from '../../../../core/reference/identity/delegation-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

export function DelegationsTable({ delegations }: { delegations: Delegation[] }): ReactNode {
  const [ending, setEnding] = useState<Delegation>();
  const columns: Column<Delegation>[] = [
    {
      id: 'who',
      header: 'Delegation',
      cell: ({ delegator, delegate, starts_on, ends_on }) => (
        <Stack gap="xs">
          {delegator.name} to {delegate.name}
          <Muted>
            {formatDate(starts_on)} to {formatDate(ends_on)}
          </Muted>
        </Stack>
      ),
    },
    { id: 'status', header: 'Status', cell: ({ status }) => <StatusBadge label={status} /> },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: (delegation) =>
        isOpen(delegation) && (
          <Button size="small" style={{ minWidth: 0 }} onClick={() => setEnding(delegation)}>
            End
          </Button>
        ),
    },
  ];
  return (
    <>
      <DataTable
        label="Delegations"
        columns={columns}
        rows={delegations}
        rowKey={({ id }) => id}
        empty={<EmptyState title="No delegations" />}
      />
      {ending && (
        <ConfirmDialog
          title="End this delegation?"
          submitLabel="End it"
          success="The delegation has ended."
          onSubmit={() => call(endDelegation, { id: ending.id })}
          onClose={() => setEnding(undefined)}
        >
          From now on {ending.delegate.name} does not hold the roles of {ending.delegator.name}. Decisions already made
          stand.
        </ConfirmDialog>
      )}
    </>
  );
}
