import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { accountPath, IMPORT_PATH } from '../../../core/features/contracts/contract.ts';
import { CONTRACTS_PER_PAGE, contractViewSchema, listContracts } from '../../../core/features/contracts/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan } from '../../foundation/session/session.ts';
import { NUMBER_COLUMN, standingColumns } from './contract-columns.tsx';
import { useCotermChoice } from './use-coterm-choice.tsx';
import { WindowTiles } from './window-tiles.tsx';

export default function RenewalsScreen(): ReactNode {
  const navigate = useNavigate();
  const mayImport = useCan('run_deal_desk');
  const coterm = useCotermChoice();
  const [askedView, setView] = useUrlState('view', '120');
  const [text, setText] = useUrlState('q', '');
  const [owner, setOwner] = useUrlState('owner', '');
  const filters = { view: contractViewSchema.catch('120').parse(askedView), text, is_mine: owner === 'me' };
  // The page number is valid only for the filters with which it was chosen.
  const [paging, setPaging] = useState({ filters: '', page: 0 });
  const page = paging.filters === JSON.stringify(filters) ? paging.page : 0;
  const query = useQuery(listContracts, { ...filters, page }, { keepPreviousData: true });

  const actions = (
    <>
      {mayImport && <Button onClick={() => void navigate(IMPORT_PATH)}>Import</Button>}
      {coterm.button}
    </>
  );
  return (
    <Page
      title="Renewals and true-ups"
      description="Renew a contract in one click, or tick several of one account to give them a common end."
      actions={actions}
    >
      <Loadable query={query}>
        {({ today, views, contracts }) => (
          <>
            <WindowTiles views={views} value={filters.view} onChange={setView} />
            <Card>
              <Row gap="m">
                <SearchField label="Search contracts, accounts and owners" value={text} onChange={setText} />
                <Checkbox
                  label="Only mine"
                  checked={filters.is_mine}
                  onChange={(_event, { checked }) => setOwner(checked ? 'me' : '')}
                />
              </Row>
              <DataTable
                label="Contracts"
                rows={contracts}
                rowKey={({ id }) => id}
                empty={
                  <EmptyState title="No contract matches">
                    Contracts come from booking an accepted quote, or from an import by deal desk.
                  </EmptyState>
                }
                columns={[
                  ...coterm.columns,
                  NUMBER_COLUMN,
                  {
                    id: 'account',
                    header: 'Account',
                    cell: (row) => <AppLink to={accountPath(row.account_id)}>{row.account_name}</AppLink>,
                  },
                  ...standingColumns(today),
                ]}
              />
              {views[filters.view].count > CONTRACTS_PER_PAGE && (
                <Pager
                  page={page}
                  pageSize={CONTRACTS_PER_PAGE}
                  rowsShown={contracts.length}
                  total={views[filters.view].count}
                  hasMore={(page + 1) * CONTRACTS_PER_PAGE < views[filters.view].count}
                  onPage={(next) => setPaging({ filters: JSON.stringify(filters), page: next })}
                />
              )}
            </Card>
          </>
        )}
      </Loadable>
    </Page>
  );
}
