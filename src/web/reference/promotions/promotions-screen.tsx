import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import { PROMOTION_FIELDS } from '../../../core/reference/promotions/conditions.ts';
import { deletePromotion, listPromotions, type Promotion } from '../../../core/reference/promotions/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { PromotionDialog } from './promotion-dialog.tsx';

const COLUMNS: Column<Promotion>[] = [
  {
    id: 'name',
    header: 'Promotion',
    width: '22%',
    sortValue: ({ name }) => name,
    cell: ({ name, code }) => (
      <Stack gap="xs">
        {name}
        <Muted>{code ? `Code ${code}` : 'Needs no code'}</Muted>
      </Stack>
    ),
  },
  { id: 'condition', header: 'Applies when', cell: ({ condition }) => describeCondition(condition, PROMOTION_FIELDS) },
  { id: 'discount', header: 'Discount', kind: 'numeric', cell: ({ discount_pct }) => formatPercent(discount_pct) },
  {
    id: 'runs',
    header: 'Runs from',
    kind: 'tight',
    sortValue: ({ starts_on }) => starts_on,
    cell: ({ starts_on, ends_on }) => (
      <Stack gap="xs">
        {formatDate(starts_on)}
        <Muted>to {formatDate(ends_on)}</Muted>
      </Stack>
    ),
  },
  {
    id: 'status',
    header: 'Status',
    sortValue: ({ status }) => status,
    cell: ({ status }) => <StatusBadge label={status} />,
  },
];

export default function PromotionsScreen(): ReactNode {
  const query = useQuery(listPromotions, {});
  const [dialog, setDialog] = useState<{ kind: 'new' | 'edit' | 'delete'; id?: string }>();
  const chosen = query.data?.promotions.find(({ id }) => id === dialog?.id);
  const onClose = (): void => setDialog(undefined);

  const actionsColumn = menuColumn<Promotion>(
    ({ name }) => name,
    ({ id }) => [
      { label: 'Edit', onClick: () => setDialog({ kind: 'edit', id }) },
      { label: 'Delete', onClick: () => setDialog({ kind: 'delete', id }) },
    ],
  );
  return (
    <Page
      title="Promotions"
      description="Dated discounts that need no approval. Each line gets the largest one that applies to it."
      actions={
        <Button appearance="primary" onClick={() => setDialog({ kind: 'new' })}>
          New promotion
        </Button>
      }
    >
      <Card>
        <Loadable query={query}>
          {({ promotions }) => (
            <DataTable
              label="Promotions"
              columns={[...COLUMNS, actionsColumn]}
              rows={promotions}
              rowKey={({ id }) => id}
              empty={
                <EmptyState title="No promotions yet">
                  Reward a longer term or prepayment, or give a campaign a code.
                </EmptyState>
              }
            />
          )}
        </Loadable>
      </Card>
      {query.data && (dialog?.kind === 'new' || (dialog?.kind === 'edit' && chosen)) && (
        <PromotionDialog promotion={chosen} fields={query.data.fields} onClose={onClose} />
      )}
      {dialog?.kind === 'delete' && chosen && (
        <ConfirmDialog
          title={`Delete ${chosen.name}?`}
          submitLabel="Delete"
          success="The promotion is deleted."
          onSubmit={() => call(deletePromotion, { id: chosen.id })}
          onClose={onClose}
        >
          Drafts that have it will offer to reprice. Issued quotes keep their prices, and the report keeps its cost.
        </ConfirmDialog>
      )}
    </Page>
  );
}
