import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import {
  deleteGlobalAccount,
  type GlobalAccount,
  listGlobalAccounts,
} from '../../../core/reference/channel/global-accounts.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { GlobalAccountDialog } from './global-account-dialog.tsx';

const COLUMNS: Column<GlobalAccount>[] = [
  {
    id: 'name',
    header: 'Global account',
    sortValue: ({ name }) => name,
    cell: ({ name, agreement_name }) => (
      <Stack gap="xs">
        <strong>{name}</strong>
        <Muted>{agreement_name}</Muted>
      </Stack>
    ),
  },
  { id: 'members', header: 'Members', cell: ({ members }) => listOf(members.map(({ name }) => name)) || '—' },
  { id: 'manager', header: 'Manager', cell: ({ manager }) => manager?.name ?? '—' },
  {
    id: 'discount',
    header: 'Discount',
    kind: 'numeric',
    cell: ({ discount_pct }) => (discount_pct ? formatPercent(discount_pct) : '—'),
  },
  {
    id: 'payment',
    header: 'Payment term',
    kind: 'numeric',
    cell: ({ payment_term_days: days }) => (days === null ? '—' : `Net ${days}`),
  },
  { id: 'terms', header: 'Own clause', cell: ({ terms }) => (terms ? 'Yes' : '—') },
];

export default function GlobalAccountsScreen(): ReactNode {
  const accounts = useQuery(listGlobalAccounts, {});
  const [dialog, setDialog] = useState<{ action: 'edit' | 'dissolve'; id?: string }>();
  const chosen = accounts.data?.find(({ id }) => id === dialog?.id);
  const close = (): void => setDialog(undefined);
  const actions = menuColumn<GlobalAccount>(
    ({ name }) => name,
    ({ id }) => [
      { label: 'Edit', onClick: () => setDialog({ action: 'edit', id }) },
      { label: 'Dissolve', onClick: () => setDialog({ action: 'dissolve', id }) },
    ],
  );

  return (
    <Page
      title="Global accounts"
      description="Customers that buy under one agreement. Its manager sees their quotes, and its discount and clause need no approval."
      actions={
        <Button appearance="primary" onClick={() => setDialog({ action: 'edit' })}>
          New global account
        </Button>
      }
    >
      <Card>
        <Loadable query={accounts}>
          {(rows) => (
            <DataTable
              label="Global accounts"
              columns={[...COLUMNS, actions]}
              rows={rows}
              rowKey={({ id }) => id}
              empty={<EmptyState title="No global accounts yet" />}
            />
          )}
        </Loadable>
      </Card>
      {dialog?.action === 'edit' && <GlobalAccountDialog account={chosen} onClose={close} />}
      {dialog?.action === 'dissolve' && chosen && (
        <ConfirmDialog
          title={`Dissolve ${chosen.name}?`}
          submitLabel="Dissolve"
          onSubmit={() => call(deleteGlobalAccount, { id: chosen.id, version: chosen.version })}
          onClose={close}
        >
          Its members lose the negotiated discount and terms, and its manager stops seeing their quotes. Submitted
          quotes keep their prices and wording.
        </ConfirmDialog>
      )}
    </Page>
  );
}
