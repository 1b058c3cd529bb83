import type { ReactNode } from 'react';
import { type ApprovalRow, approvalsGrid } from '../../../../core/features/approvals/approvals-grid.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import { formatAmount, formatPercent } from '../../../../core/foundation/money/format.ts';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { Grid } from '../../../foundation/grids/grid.tsx';
import { readStored, writeStored } from '../../../foundation/host/storage.ts';
import { useCan } from '../../../foundation/session/session.ts';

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

export default function QueueScreen(): ReactNode {
  const queues = useCan('run_deal_desk') ? ['ALL', 'DEAL_DESK', 'DELEGATED'] : ['ROLE', 'DELEGATED'];
  const stored = readStored('sessionStorage', STORED_QUEUE);
  return (
    <Page title="Quote approvals" description="What waits for a decision, oldest first.">
      <Grid
        grid={approvalsGrid}
        rowKey={({ task_id }) => task_id}
        cells={CELLS}
        defaultColumns={columnsThatFit()}
        summary={{
          initial: queues.find((id) => id === stored),
          onChange: (id) => writeStored('sessionStorage', STORED_QUEUE, id),
        }}
        empty={<EmptyState title="Nothing waits for a decision">You get a mail when a quote needs you.</EmptyState>}
      />
    </Page>
  );
}
