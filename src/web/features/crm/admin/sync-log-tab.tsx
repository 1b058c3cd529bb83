import { Button, Link } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  listCrmSyncs,
  type LoggedSync,
  retryCrmSync,
  SYNCS_PER_PAGE,
} from '../../../../core/features/crm/admin-operations.ts';
import { SYNC_STATUS_LABELS, type SyncStatus } from '../../../../core/features/crm/sync-status.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge, type Tone } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { CheckboxField } from '../../../foundation/controls/inputs/fields.tsx';
import { SearchField } from '../../../foundation/controls/inputs/search-field.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';

const POLL_MS = 1500;
const TONES: Record<SyncStatus, Tone> = {
  waiting: 'blue',
  retrying: 'warning',
  held: 'warning',
  failed: 'red',
  synced: 'success',
};

function RetryButton({ sync }: { sync: LoggedSync }): ReactNode {
  const retry = useAction(() => call(retryCrmSync, { id: sync.id }));
  const isOpen = sync.status === 'retrying' || (sync.is_latest && ['failed', 'held'].includes(sync.status));
  if (!isOpen) return null;
  return (
    <Button size="small" disabledFocusable={retry.isPending} onClick={() => retry.run()}>
      Retry
    </Button>
  );
}

const COLUMNS: Column<LoggedSync>[] = [
  {
    id: 'cause',
    header: 'Why and when',
    cell: ({ cause, requested_by, requested_at }) => (
      <Stack gap="xs">
        {cause}
        <Muted>
          {requested_by && `${requested_by}, `}
          <TimeAgo instant={requested_at} />
        </Muted>
      </Stack>
    ),
  },
  {
    id: 'opportunity',
    header: 'Opportunity',
    cell: ({ opportunity_name, opportunity_url, quote_number }) => (
      <Stack gap="xs">
        {opportunity_url ? (
          <Link href={opportunity_url} target="_blank" rel="noreferrer">
            {opportunity_name}
          </Link>
        ) : (
          opportunity_name
        )}
        <Muted>{quote_number}</Muted>
      </Stack>
    ),
  },
  {
    id: 'status',
    header: 'Outcome',
    width: '40%',
    cell: ({ status, message, is_latest }) => (
      <Row>
        <StatusBadge
          label={SYNC_STATUS_LABELS[status]}
          tone={is_latest || status === 'synced' ? TONES[status] : 'grey'}
        />
        {message}
      </Row>
    ),
  },
  { id: 'attempts', header: 'Attempts', kind: 'numeric', cell: ({ attempts }) => attempts },
  { id: 'retry', header: 'Retry', kind: 'actions', cell: (sync) => <RetryButton sync={sync} /> },
];

function SyncLog({ text, only_troubled }: { text: string; only_troubled: boolean }): ReactNode {
  const [page, setPage] = useState(0);
  const log = useQuery(
    listCrmSyncs,
    { text, only_troubled, page },
    { refreshInterval: POLL_MS, keepPreviousData: true },
  );
  const empty = <EmptyState title={only_troubled ? 'Nothing needs a look' : 'No syncs found'} />;
  return (
    <Loadable query={log}>
      {({ rows, has_more }) => (
        <>
          <DataTable label="Syncs" columns={COLUMNS} rows={rows} rowKey={({ id }) => id} empty={empty} />
          <Pager page={page} pageSize={SYNCS_PER_PAGE} rowsShown={rows.length} hasMore={has_more} onPage={setPage} />
        </>
      )}
    </Loadable>
  );
}

export function SyncLogTab(): ReactNode {
  const [text, setText] = useUrlState('search', '');
  const [shown, setShown] = useUrlState<'all' | 'troubled'>('show', 'all');
  return (
    <Card
      title="Sync log"
      description="Correct the cause of a failure, then retry it. A retry writes the quote as it is now."
    >
      <Row gap="m">
        <SearchField label="Search by opportunity or quote" value={text} onChange={setText} />
        <CheckboxField
          label="Only those that need attention"
          value={shown === 'troubled'}
          onChange={(isOn) => setShown(isOn ? 'troubled' : 'all')}
        />
      </Row>
      <SyncLog key={`${shown} ${text}`} text={text} only_troubled={shown === 'troubled'} />
    </Card>
  );
}
