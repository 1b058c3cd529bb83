import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { type Broadcast, deleteBroadcast, listBroadcasts } from '../../../core/features/broadcasts/operations.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { BroadcastDialog } from './broadcast-dialog.tsx';

const pathOf = (id: string): string => `/admin/manage-broadcast/${id}/ref`;

const COLUMNS: Column<Broadcast>[] = [
  {
    id: 'title',
    header: 'Title',
    sortValue: ({ title }) => title,
    cell: ({ id, title, is_urgent }) => (
      <Row>
        <AppLink to={pathOf(id)}>{title}</AppLink>
        {is_urgent && <StatusBadge label="Urgent" tone="red" />}
      </Row>
    ),
  },
  {
    id: 'audience',
    header: 'Audience',
    cell: ({ roles, includes_partners }) => (
      <Stack gap="xs">
        {roles.map((role) => ROLE_LABELS[role]).join(' · ') || 'Every role'}
        <Muted>{includes_partners ? 'Staff and partners' : 'Staff only'}</Muted>
      </Stack>
    ),
  },
  {
    id: 'runs',
    header: 'Runs from',
    kind: 'tight',
    sortValue: ({ starts_at }) => starts_at,
    cell: ({ starts_at, ends_at }) => (
      <Stack gap="xs">
        {formatInstant(starts_at)}
        <Muted>{ends_at ? `to ${formatInstant(ends_at)}` : 'with no end'}</Muted>
      </Stack>
    ),
  },
  { id: 'read', header: 'Read by', kind: 'numeric', cell: ({ read_count }) => formatCount(read_count) },
  {
    id: 'status',
    header: 'Status',
    sortValue: ({ status }) => status,
    cell: ({ status }) => <StatusBadge label={status} />,
  },
];

export default function BroadcastsScreen(): ReactNode {
  const broadcasts = useQuery(listBroadcasts, {});
  const { id } = useParams();
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState<Broadcast>();
  const open = (chosen: string): void => void navigate(pathOf(chosen));
  const edited = broadcasts.data?.find((broadcast) => broadcast.id === id);

  const actionsColumn = menuColumn<Broadcast>(
    ({ title }) => title,
    (broadcast) => [
      { label: 'Edit', onClick: () => open(broadcast.id) },
      { label: 'Delete', onClick: () => setDeleting(broadcast) },
    ],
  );
  const add = (
    <Button appearance="primary" onClick={() => open('new')}>
      New broadcast
    </Button>
  );
  return (
    <Page
      title="Broadcasts"
      description="Announcements under the bell, for everyone or for chosen roles."
      actions={add}
    >
      <Card>
        <Loadable query={broadcasts}>
          {(rows) => (
            <DataTable
              label="Broadcasts"
              columns={[...COLUMNS, actionsColumn]}
              rows={rows}
              rowKey={(broadcast) => broadcast.id}
              empty={
                <EmptyState title="No broadcasts yet">Announce a price change, a deadline or maintenance.</EmptyState>
              }
            />
          )}
        </Loadable>
      </Card>
      {(edited || id === 'new') && <BroadcastDialog key={id} broadcast={edited} onClose={() => open('all')} />}
      {deleting && (
        <ConfirmDialog
          title={`Delete ${deleting.title}?`}
          submitLabel="Delete"
          success="The broadcast is deleted."
          onSubmit={() => call(deleteBroadcast, { id: deleting.id })}
          onClose={() => setDeleting(undefined)}
        >
          It disappears for everyone. To keep it on record, give it an end instead.
        </ConfirmDialog>
      )}
    </Page>
  );
}
