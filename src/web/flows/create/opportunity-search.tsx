import type { ReactNode } from 'react';
import { searchOpportunities } from '../../../core/features/crm/operations.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { createQuotePath } from '../../../core/quote/paths.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';

export function OpportunitySearch(): ReactNode {
  const [text, setText] = useUrlState('q', '');
  const found = useQuery(searchOpportunities, { text }, { keepPreviousData: true });
  return (
    <Page title="New quote" description="Choose the opportunity that it is for, or search for one that is not listed.">
      <Card>
        <SearchField label="Search opportunities and accounts" autoFocus value={text} onChange={setText} />
        <Loadable query={found}>
          {(rows) => (
            <DataTable
              label="Opportunities"
              rows={rows}
              rowKey={({ id }) => id}
              empty={
                <EmptyState title="No opportunity matches">
                  You see those whose team you are on, and those that your roles cover.
                </EmptyState>
              }
              columns={[
                {
                  id: 'name',
                  header: 'Opportunity',
                  cell: ({ id, name }) => <AppLink to={createQuotePath(id)}>{name}</AppLink>,
                },
                { id: 'account', header: 'Account', cell: (row) => row.account_name },
                { id: 'region', header: 'Region', cell: (row) => row.region ?? '—' },
                { id: 'stage', header: 'Stage', cell: (row) => row.stage ?? '—' },
                {
                  id: 'close',
                  header: 'Close date',
                  kind: 'tight',
                  cell: (row) => (row.close_date ? formatDate(row.close_date) : '—'),
                },
              ]}
            />
          )}
        </Loadable>
      </Card>
    </Page>
  );
}
