import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  deleteWebhook,
  listWebhooks,
  rotateWebhookSecret,
  testWebhook,
  type Webhook,
  WEBHOOK_EVENT_LABELS,
} from '../../../core/features/webhooks/operations.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { SecretText } from '../../foundation/controls/feedback/secret-text.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { DeliveryLog } from './delivery-log.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

const COLUMNS: Column<Webhook>[] = [
  {
    id: 'name',
    header: 'Name',
    cell: ({ name, url }) => (
      <Stack gap="xs">
        <strong>{name}</strong>
        <Muted>{url}</Muted>
      </Stack>
    ),
  },
  {
    id: 'events',
    header: 'Events',
    cell: ({ events }) => events.map((event) => WEBHOOK_EVENT_LABELS[event]).join(' · '),
  },
  { id: 'failed', header: 'Failed', kind: 'numeric', cell: ({ failed_count }) => formatCount(failed_count) },
  {
    id: 'status',
    header: 'Status',
    cell: ({ is_enabled }) => <StatusBadge label={is_enabled ? 'Active' : 'Inactive'} />,
  },
];

export default function WebhooksScreen(): ReactNode {
  const webhooks = useQuery(listWebhooks, {});
  const [dialog, setDialog] = useState<{ kind: 'edit' | 'rotate' | 'delete'; id?: string }>();
  const [secret, setSecret] = useState<string>();
  const test = useAction((id: string) => call(testWebhook, { id }), {
    success: 'A test is on its way. The log shows how it went.',
  });
  const chosen = webhooks.data?.find(({ id }) => id === dialog?.id);
  const onClose = (): void => setDialog(undefined);

  const actionsColumn = menuColumn<Webhook>(
    ({ name }) => name,
    ({ id, is_enabled }) => [
      { label: 'Edit', onClick: () => setDialog({ kind: 'edit', id }) },
      is_enabled && { label: 'Send a test', onClick: () => test.run(id) },
      { label: 'Replace the secret', onClick: () => setDialog({ kind: 'rotate', id }) },
      { label: 'Delete', onClick: () => setDialog({ kind: 'delete', id }) },
    ],
  );
  const add = (
    <Button appearance="primary" onClick={() => setDialog({ kind: 'edit' })}>
      Add a webhook
    </Button>
  );
  return (
    <Page
      title="Webhooks"
      description="Tell billing and ERP systems when a quote is approved, accepted or completed."
      actions={add}
    >
      {secret && (
        <Card
          title="Signing secret"
          description="Give it to the receiver now. It is not shown again."
          actions={<Button onClick={() => setSecret(undefined)}>Done</Button>}
        >
          <SecretText label="Secret" text={secret} />
        </Card>
      )}
      <Card>
        <Loadable query={webhooks}>
          {(rows) => (
            <DataTable
              label="Webhooks"
              columns={[...COLUMNS, actionsColumn]}
              rows={rows}
              rowKey={({ id }) => id}
              empty={
                <EmptyState title="No webhooks yet">
                  Add the address at which another system receives signed notifications.
                </EmptyState>
              }
            />
          )}
        </Loadable>
      </Card>
      {Boolean(webhooks.data?.length) && <DeliveryLog />}
      {dialog?.kind === 'edit' && <WebhookDialog webhook={chosen} onSecret={setSecret} onClose={onClose} />}
      {dialog?.kind === 'rotate' && chosen && (
        <ConfirmDialog
          title={`Replace the secret of ${chosen.name}?`}
          submitLabel="Replace"
          onSubmit={async () => setSecret((await call(rotateWebhookSecret, { id: chosen.id })).secret)}
          onClose={onClose}
        >
          The old secret stops working at once. Deliveries that the receiver refuses before it has the new one are
          retried.
        </ConfirmDialog>
      )}
      {dialog?.kind === 'delete' && chosen && (
        <ConfirmDialog
          title={`Delete ${chosen.name}?`}
          submitLabel="Delete"
          success="The webhook is deleted."
          onSubmit={() => call(deleteWebhook, { id: chosen.id })}
          onClose={onClose}
        >
          Its log is deleted too, and deliveries still under way are dropped.
        </ConfirmDialog>
      )}
    </Page>
  );
}
