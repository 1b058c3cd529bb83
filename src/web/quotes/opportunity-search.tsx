import type { ReactNode } from 'react';
import { searchOpportunities } from '../../core/crm/operations.ts';
import { createQuotePath } from '../../core/quotes/paths.ts';
import { formatDate } from '../../core/time/format.ts';
import { useQuery } from '../api/use-query.ts';
import { AppLink } from '../controls/app-link.tsx';
import { DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card, Page } from '../controls/page.tsx';
import { SearchField } from '../controls/search-field.tsx';
import { useUrlState } from '../controls/use-url-state.ts';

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
