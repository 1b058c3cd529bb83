import { lazy, type ReactNode, Suspense } from 'react';
import { type ApprovalRow, approvalsGrid } from '../../../../core/features/approvals/approvals-grid.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import type { OutputOf } from '../../../../core/foundation/api/operation.ts';
import { formatAmount, formatPercent } from '../../../../core/foundation/money/format.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { Grid } from '../../../foundation/grids/grid.tsx';
import type { Selectable } from '../../../foundation/grids/use-row-selection.tsx';
import { readStored, writeStored } from '../../../foundation/host/storage.ts';

const DecideSeveral = lazy(() => import('./decide-several.tsx'));

const STORED_QUEUE = 'approval_assigned_to_store';

/** Fewer where the usual ones would not fit. */
function columnsThatFit(): string[] | undefined {
  if (matchMedia('(max-width: 600px)').matches) return ['number', 'account', 'discount'];
  if (matchMedia('(max-width: 992px)').matches)
    return ['number', 'account', 'group', 'discount', 'net', 'currency', 'asked'];
  return undefined;
}

const CELLS = {
  number: (row: ApprovalRow) => (
    <span style={{ whiteSpace: 'nowrap' }}>
      <AppLink to={decisionPath(row.quote_id)}>{row.number}</AppLink>
    </span>
  ),
  approvers: (row: ApprovalRow) => (
    <>
      {row.asked_names ?? <StatusBadge label="Nobody can decide" tone="red" />}{' '}
      {row.is_escalated && <StatusBadge label="Escalated" tone="purple" />}
    </>
  ),
  discount: (row: ApprovalRow) => formatPercent(row.discretionary_pct),
  net: (row: ApprovalRow) => formatAmount(row.net, row.currency_code),
};

const SELECTABLE: Selectable<ApprovalRow> = {
  nameOf: ({ number, group_name }) => `${number}, ${group_name}`,
  actions: (rows, clear) => (
    <Suspense>
      <DecideSeveral label="Decide" rows={rows} onDone={clear} />
    </Suspense>
  ),
};

function NothingWaits({ delegated }: { delegated: number }): ReactNode {
  return delegated > 0 ? (
    <EmptyState title="Nothing waits for your own decision">
      Look under Delegated, which has {countOf(delegated, 'decision')} for you.
    </EmptyState>
  ) : (
    <EmptyState title="Nothing waits for a decision">You get a mail when a quote needs you.</EmptyState>
  );
}

/** It opens on the queue that was last chosen or, if that is empty, on the first in which something waits. */
function Queues({ queues }: { queues: OutputOf<typeof approvalsGrid.count> }): ReactNode {
  const stored = queues.filter(({ id }) => id === readStored('sessionStorage', STORED_QUEUE));
  const initial = [...stored, ...queues].find(({ count }) => count > 0) ?? stored[0];
  return (
    <Grid
      grid={approvalsGrid}
      rowKey={({ task_id }) => task_id}
      cells={CELLS}
      selectable={SELECTABLE}
      defaultColumns={columnsThatFit()}
      summary={{ initial: initial?.id, onChange: (id) => writeStored('sessionStorage', STORED_QUEUE, id) }}
      empty={<NothingWaits delegated={queues.find(({ id }) => id === 'DELEGATED')?.count ?? 0} />}
    />
  );
}

export default function QueueScreen(): ReactNode {
  const counts = useQuery(approvalsGrid.count, { search: '', filters: {} }, { revalidateOnFocus: true });
  return (
    <Page title="Quote approvals" description="What waits for a decision, oldest first.">
      <Loadable query={counts}>{(queues) => <Queues queues={queues} />}</Loadable>
    </Page>
  );
}
