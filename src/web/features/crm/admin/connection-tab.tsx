import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Diagnosis, getCrmConnection, testCrmConnection } from '../../../../core/features/crm/admin-operations.ts';
import type { OutputOf } from '../../../../core/foundation/api/operation.ts';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable, Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge, type Tone } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { PackageCard } from './package-card.tsx';

type Connection = OutputOf<typeof getCrmConnection>;
type Usage = Connection['usage'][number];
type Setting = { label: string; value: string | null; variable: string };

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
      description="Reads a real opportunity and writes to it, then rolls the writes back. Nothing in the org changes."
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

const SETTING_COLUMNS: Column<Setting>[] = [
  { id: 'label', header: 'Setting', kind: 'tight', cell: ({ label }) => label },
  { id: 'value', header: 'Value', cell: ({ value }) => value || 'Not set' },
  { id: 'variable', header: 'Variable', cell: ({ variable }) => <Muted>{variable}</Muted> },
];

function settingsOf(connection: Connection): Setting[] {
  const secret = (isSet: boolean): string | null => (isSet ? 'Set, and never shown' : null);
  return [
    { label: 'My Domain', value: connection.my_domain, variable: 'SALESFORCE_URL' },
    { label: 'Org', value: connection.org_id, variable: 'SALESFORCE_ORG_ID' },
    {
      label: 'Client credentials',
      value: secret(connection.has_client_credentials),
      variable: 'SALESFORCE_CLIENT_ID, SALESFORCE_CLIENT_SECRET',
    },
    { label: 'Canvas secret', value: secret(connection.has_consumer_secret), variable: 'CANVAS_CONSUMER_SECRET' },
    { label: 'Canvas address', value: connection.canvas_url, variable: 'PUBLIC_URL' },
    { label: 'Sites that may embed', value: connection.embed_origins.join(', '), variable: 'EMBED_ORIGINS' },
  ];
}

export function ConnectionTab(): ReactNode {
  return (
    <Loadable query={useQuery(getCrmConnection, {})}>
      {(connection) => (
        <>
          <ConnectionTest />
          <Card title="Settings" description="These come from the server’s environment.">
            <DataTable
              label="Settings"
              columns={SETTING_COLUMNS}
              rows={settingsOf(connection)}
              rowKey={({ label }) => label}
              empty={null}
            />
          </Card>
          <PackageCard canvasUrl={connection.canvas_url} />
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
