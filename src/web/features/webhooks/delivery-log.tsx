import { Button, Switch } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  DELIVERIES_PER_PAGE,
  type Delivery,
  DELIVERY_LABELS,
  DELIVERY_STATUS_LABELS,
  listWebhookDeliveries,
  resendWebhookDelivery,
} from '../../../core/features/webhooks/operations.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge, type Tone } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';

const REFRESH_MS = 3000;
const TONES: Record<Delivery['status'], Tone> = { pending: 'warning', delivered: 'success', failed: 'red' };

const COLUMNS: Column<Delivery>[] = [
  { id: 'at', header: 'When', kind: 'tight', cell: ({ created_at }) => formatInstant(created_at) },
  { id: 'webhook', header: 'Webhook', cell: ({ webhook_name }) => webhook_name },
  { id: 'event', header: 'Event', cell: ({ type }) => DELIVERY_LABELS[type] },
  { id: 'quote', header: 'Quote', kind: 'tight', cell: ({ quote_number }) => quote_number ?? '—' },
  { id: 'attempts', header: 'Attempts', kind: 'numeric', cell: ({ attempts }) => attempts.length },
  {
    id: 'status',
    header: 'Status',
    cell: ({ status }) => <StatusBadge label={DELIVERY_STATUS_LABELS[status]} tone={TONES[status]} />,
  },
  { id: 'cause', header: 'Cause', cell: ({ attempts }) => attempts.at(-1)?.error ?? '—' },
];

function attemptsOf({ attempts }: Delivery): ReactNode {
  if (attempts.length === 0) return <Muted>Not tried yet.</Muted>;
  return (
    <Stack gap="xs">
      {attempts.map(({ at, http_status, error }, index) => (
        <p key={index}>
          <Muted>{formatInstant(at)}</Muted> {error ?? `The receiver answered ${http_status}.`}
        </p>
      ))}
    </Stack>
  );
}

export function DeliveryLog(): ReactNode {
  const [status, setStatus] = useUrlState<'failed' | ''>('status', '');
  const [page, setPage] = useState(0);
  const log = useQuery(listWebhookDeliveries, { status: status || undefined, page }, { refreshInterval: REFRESH_MS });
  const resend = useAction((id: string) => call(resendWebhookDelivery, { id }));

  function filter(failedOnly: boolean): void {
    setStatus(failedOnly ? 'failed' : '');
    setPage(0);
  }
  const actionsColumn: Column<Delivery> = {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (delivery) => (
      <Button size="small" disabledFocusable={resend.isPending} onClick={() => resend.run(delivery.id)}>
        {delivery.status === 'delivered' ? 'Send again' : 'Retry now'}
      </Button>
    ),
  };
  return (
    <Card
      title="Deliveries"
      description="A delivery is retried for a day, and stays in this log for 90 days."
      actions={
        <Switch label="Failed only" checked={status === 'failed'} onChange={(_event, { checked }) => filter(checked)} />
      }
    >
      <Loadable query={log}>
        {({ deliveries, has_more }) => (
          <>
            <DataTable
              label="Deliveries"
              columns={[...COLUMNS, actionsColumn]}
              rows={deliveries}
              rowKey={({ id }) => id}
              expansion={attemptsOf}
              empty={<EmptyState title={status ? 'Nothing has failed' : 'Nothing has been sent yet'} />}
            />
            <Pager
              page={page}
              pageSize={DELIVERIES_PER_PAGE}
              rowsShown={deliveries.length}
              hasMore={has_more}
              onPage={setPage}
            />
          </>
        )}
      </Loadable>
    </Card>
  );
}
