import type { ReactNode } from 'react';
import { getSetupChecklist, type SetupStep } from '../../../core/features/setup/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';

const COLUMNS: Column<SetupStep>[] = [
  {
    id: 'step',
    header: 'Step',
    width: '20%',
    cell: ({ title, link }) => (link ? <AppLink to={link}>{title}</AppLink> : <strong>{title}</strong>),
  },
  {
    id: 'state',
    header: 'State',
    cell: ({ is_done }) => <StatusBadge label={is_done ? 'Done' : 'To do'} tone={is_done ? 'success' : 'warning'} />,
  },
  { id: 'detail', header: 'Detail', cell: ({ detail }) => detail },
];

export default function SetupScreen(): ReactNode {
  return (
    <Page title="Set-up checklist" description="From an empty database to a first quote.">
      <Loadable query={useQuery(getSetupChecklist, {})}>
        {(steps) => (
          <Card title={`${steps.filter(({ is_done }) => is_done).length} of ${steps.length} done`}>
            <DataTable label="Steps" rows={steps} columns={COLUMNS} rowKey={({ title }) => title} empty={null} />
          </Card>
        )}
      </Loadable>
    </Page>
  );
}
