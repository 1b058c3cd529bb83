import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { SOURCE_LABELS, STATUS_LABELS } from '../../../core/features/cpq-import/cpq-import.ts';
import { listCpqImports, startCpqImport } from '../../../core/features/cpq-import/operations.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { FilesButton } from './files-button.tsx';
import { importPath } from './paths.ts';

const COLUMNS: Column<OutputOf<typeof listCpqImports>['imports'][number]>[] = [
  {
    id: 'source',
    header: 'Source',
    cell: ({ id, source }) => <AppLink to={importPath(id)}>{SOURCE_LABELS[source]}</AppLink>,
  },
  {
    id: 'status',
    header: 'Status',
    cell: ({ status }) => (
      <StatusBadge label={STATUS_LABELS[status]} tone={status === 'APPLIED' ? 'success' : undefined} />
    ),
  },
  { id: 'at', header: 'Started', kind: 'tight', cell: ({ created_at }) => <TimeAgo instant={created_at} /> },
];

export default function ImportsScreen(): ReactNode {
  const navigate = useNavigate();
  const list = useQuery(listCpqImports, {});
  const readOrg = useAction(async () => navigate(importPath((await call(startCpqImport, { source: 'ORG' })).id)), {
    refreshes: false,
  });
  const isConnected = list.data?.is_connected;
  const empty = (
    <EmptyState title="You have imported nothing yet">
      {isConnected ? 'Read the connected org, or choose' : 'Salesforce is not connected, so choose'} the CSV files of an
      export. Each file is named after its object, such as Product2.csv and PricebookEntry.csv.
    </EmptyState>
  );
  return (
    <Page
      title="Import from Salesforce CPQ"
      description="A catalog admin imports products, prices and bundles. Deal desk then imports costs, running contracts and old quotes. Nothing changes before you apply the preview."
      actions={
        list.data && (
          <>
            <FilesButton label="Choose exported files" appearance={isConnected ? undefined : 'primary'} />
            {isConnected && (
              <Button appearance="primary" disabledFocusable={readOrg.isPending} onClick={() => readOrg.run()}>
                Read the connected org
              </Button>
            )}
          </>
        )
      }
    >
      <Card>
        <Loadable query={list}>
          {({ imports }) => (
            <DataTable label="Your imports" columns={COLUMNS} rows={imports} rowKey={({ id }) => id} empty={empty} />
          )}
        </Loadable>
      </Card>
    </Page>
  );
}
