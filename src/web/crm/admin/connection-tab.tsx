import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../../core/api/operation.ts';
import { type Diagnosis, getCrmConnection, testCrmConnection } from '../../../core/crm/admin-operations.ts';
import { formatCount } from '../../../core/text/words.ts';
import { formatDate } from '../../../core/time/format.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { useQuery } from '../../api/use-query.ts';
import { type Column, DataTable } from '../../controls/data-table.tsx';
import { Detail, Details } from '../../controls/details.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { Muted, Stack } from '../../controls/layout.tsx';
import { Loadable, Loading } from '../../controls/loadable.tsx';
import { Card } from '../../controls/page.tsx';
import { StatusBadge, type Tone } from '../../controls/status-badge.tsx';

type Usage = OutputOf<typeof getCrmConnection>['usage'][number];

const OUTCOMES: Record<Diagnosis['outcome'], { label: string; tone: Tone }> = {
  passed: { label: 'Passed', tone: 'success' },
  warning: { label: 'Needs a look', tone: 'warning' },
  failed: { label: 'Failed', tone: 'red' },
  skipped: { label: 'Skipped', tone: 'grey' },
};

const STEP_COLUMNS: Column<Diagnosis>[] = [
  { id: 'step', header: 'Step', kind: 'tight', cell: ({ step }) => step },
  { id: 'outcome', header: 'Outcome', kind: 'tight', cell: ({ outcome }) => <StatusBadge {...OUTCOMES[outcome]} /> },
  {
    id: 'finding',
    header: 'Finding',
    cell: ({ finding, details }) => (
      <Stack gap="xs">
        {finding}
        {details?.map((detail) => (
          <Muted key={detail}>{detail}</Muted>
        ))}
      </Stack>
    ),
  },
];

const count = (value: number | null): string => (value === null ? '—' : formatCount(value));

const USAGE_COLUMNS: Column<Usage>[] = [
  { id: 'day', header: 'Day (UTC)', cell: ({ day }) => formatDate(day) },
  { id: 'calls', header: 'Headroom’s calls', kind: 'numeric', cell: ({ calls }) => count(calls) },
  { id: 'used', header: 'All the org’s, in 24 hours', kind: 'numeric', cell: ({ org_used }) => count(org_used) },
  { id: 'limit', header: 'The org’s limit', kind: 'numeric', cell: ({ org_limit }) => count(org_limit) },
];

function ConnectionTest(): ReactNode {
  const [diagnoses, setDiagnoses] = useState<Diagnosis[]>([]);
  const test = useAction(async () => setDiagnoses(await call(testCrmConnection, {})));
  const button = (
    <Button disabledFocusable={test.isPending} onClick={() => test.run()}>
      Test connection
    </Button>
  );
  return (
    <Card
      title="Connection test"
      description="Tries each step against the org. It changes nothing there."
      actions={button}
    >
      {test.isPending ? (
        <Loading message="Testing" />
      ) : (
        <DataTable label="Steps" columns={STEP_COLUMNS} rows={diagnoses} rowKey={({ step }) => step} empty={null} />
      )}
    </Card>
  );
}

const secret = (isSet: boolean): string => (isSet ? 'Set, and never shown' : 'Not set');

export function ConnectionTab(): ReactNode {
  return (
    <Loadable query={useQuery(getCrmConnection, {})}>
      {(connection) => (
        <>
          <Card title="Settings" description="These come from the server’s environment.">
            <Details>
              <Detail label="My Domain">{connection.my_domain}</Detail>
              <Detail label="Org">{connection.org_id}</Detail>
              <Detail label="Client credentials">{secret(connection.has_client_credentials)}</Detail>
              <Detail label="Canvas secret">{secret(connection.has_consumer_secret)}</Detail>
              <Detail label="Canvas address">{connection.canvas_url}</Detail>
              <Detail label="Sites that may embed">{connection.embed_origins.join('\n')}</Detail>
            </Details>
          </Card>
          <ConnectionTest />
          <Card title="API usage">
            <DataTable
              label="API calls by day"
              columns={USAGE_COLUMNS}
              rows={connection.usage}
              rowKey={({ day }) => day}
              pageSize={7}
              empty={<EmptyState title="No calls in the last 30 days" />}
            />
          </Card>
        </>
      )}
    </Loadable>
  );
}
