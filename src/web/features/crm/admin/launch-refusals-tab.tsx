import type { ReactNode } from 'react';
import {
  LAUNCH_REFUSAL_DAYS,
  LAUNCH_REFUSALS,
  listLaunchRefusals,
  type RefusedLaunch,
} from '../../../../core/features/crm/launch-refusals.ts';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';

const POLL_MS = 5000;

const COLUMNS: Column<RefusedLaunch>[] = [
  { id: 'last', header: 'Last refused', kind: 'tight', cell: ({ last_at }) => <TimeAgo instant={last_at} /> },
  { id: 'user', header: 'Salesforce user', cell: ({ crm_user_name }) => crm_user_name ?? <Muted>Not known</Muted> },
  {
    id: 'reason',
    header: 'Why',
    cell: ({ reason, detail }) => (
      <Stack gap="xs">
        {LAUNCH_REFUSALS[reason].label}
        {detail && <Muted>{detail}</Muted>}
      </Stack>
    ),
  },
  { id: 'remedy', header: 'What to do', width: '40%', cell: ({ reason }) => LAUNCH_REFUSALS[reason].remedy },
  { id: 'times', header: 'Times', kind: 'numeric', cell: ({ times }) => formatCount(times) },
];

export function LaunchRefusalsTab(): ReactNode {
  const refusals = useQuery(listLaunchRefusals, {}, { refreshInterval: POLL_MS });
  return (
    <Card
      title="Refused launches"
      description={`Who could not open Headroom in Salesforce or another site in the last ${LAUNCH_REFUSAL_DAYS} days, and why.`}
    >
      <Loadable query={refusals}>
        {(rows) => (
          <DataTable
            label="Refused launches"
            columns={COLUMNS}
            rows={rows}
            rowKey={({ reason, crm_user_id }) => `${reason} ${crm_user_id}`}
            empty={<EmptyState title="No launch has been refused" />}
          />
        )}
      </Loadable>
    </Card>
  );
}
