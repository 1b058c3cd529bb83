import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  JOBS_PER_PAGE,
  jobTitle,
  listJobs,
  type QueuedJob,
  retryJob,
} from '../../../core/foundation/jobs/queue-operations.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

export const REFRESH_MS = 3000;

function statusOf({ status, attempts, due_at }: QueuedJob): ReactNode {
  if (status === 'failed') return <StatusBadge label="Failed" tone="red" />;
  if (status === 'running') return <StatusBadge label="Running" tone="blue" />;
  if (attempts === 0) return <StatusBadge label="Waiting" />;
  return (
    <>
      <StatusBadge label="Will retry" tone="warning" /> <Muted>{formatInstant(due_at)}</Muted>
    </>
  );
}

const COLUMNS: Column<QueuedJob>[] = [
  { id: 'at', header: 'Queued', kind: 'tight', cell: ({ created_at }) => formatInstant(created_at) },
  { id: 'kind', header: 'Work', kind: 'tight', cell: ({ kind }) => jobTitle(kind) },
  { id: 'description', header: 'About', cell: ({ description }) => description ?? '—' },
  { id: 'attempts', header: 'Attempts', kind: 'numeric', cell: ({ attempts }) => attempts },
  { id: 'status', header: 'Status', cell: statusOf },
  { id: 'cause', header: 'Cause', cell: ({ error }) => error ?? '—' },
];

export function JobTable({ status }: { status: 'waiting' | 'failed' }): ReactNode {
  const [page, setPage] = useState(0);
  const query = useQuery(listJobs, { status, page }, { refreshInterval: REFRESH_MS });
  const retry = useAction((id: number) => call(retryJob, { id }), { success: 'It is queued again.' });
  const actionsColumn: Column<QueuedJob> = {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (job) =>
      job.status !== 'running' &&
      job.attempts > 0 && (
        <Button size="small" disabledFocusable={retry.isPending} onClick={() => retry.run(job.id)}>
          Retry now
        </Button>
      ),
  };
  return (
    <Card>
      <Loadable query={query}>
        {({ jobs, has_more }) => (
          <>
            <DataTable
              label={status === 'failed' ? 'Failed work' : 'Waiting work'}
              columns={[...COLUMNS, actionsColumn]}
              rows={jobs}
              rowKey={({ id }) => String(id)}
              empty={<EmptyState title={status === 'failed' ? 'Nothing has failed' : 'Nothing is waiting'} />}
            />
            <Pager page={page} pageSize={JOBS_PER_PAGE} rowsShown={jobs.length} hasMore={has_more} onPage={setPage} />
          </>
        )}
      </Loadable>
    </Card>
  );
}
