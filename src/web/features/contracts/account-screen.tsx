import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  type Contract,
  type ContractQuote,
  describeChannel,
  PURPOSE_LABELS,
  RENEWALS_PATH,
} from '../../../core/features/contracts/contract.ts';
import { getAccountOverview } from '../../../core/features/contracts/operations.ts';
import { formatMoney, formatPercent } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { shownStatus } from '../../../core/quote/status.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { NUMBER_COLUMN, standingColumns, WithNote } from './contract-columns.tsx';
import { EntitlementTable } from './entitlement-table.tsx';
import { HoldingsCard } from './holdings-card.tsx';
import { useCotermChoice } from './use-coterm-choice.tsx';

function ContractDetail({ contract, quotes }: { contract: Contract; quotes: ContractQuote[] }): ReactNode {
  return (
    <Stack>
      <Details>
        <Detail label="Start">{formatDate(contract.start_date)}</Detail>
        <Detail label="Channel">{describeChannel(contract)}</Detail>
        <Detail label="Cap on the renewal uplift">
          {contract.uplift_cap_pct ? formatPercent(contract.uplift_cap_pct) : 'None'}
        </Detail>
        {contract.is_imported && <Detail label="Source">Imported</Detail>}
        {quotes.map((quote) => (
          <Detail key={quote.id} label={quote.purpose ? PURPOSE_LABELS[quote.purpose] : 'Booked from'}>
            <WithNote note={`${shownStatus(quote)}, ${formatMoney(quote.net, contract.currency_code)}`}>
              <AppLink to={viewPath(quote.id)}>{quote.number}</AppLink>
            </WithNote>
          </Detail>
        ))}
      </Details>
      <EntitlementTable contract={contract} />
    </Stack>
  );
}

export default function AccountScreen(): ReactNode {
  const account_id = useParams().id ?? '';
  const query = useQuery(getAccountOverview, { account_id });
  const coterm = useCotermChoice();
  const wayBack = useCan('work_renewals') && <AppLink to={RENEWALS_PATH}>Renewals and true-ups</AppLink>;
  return (
    <Page title={query.data?.account_name ?? 'Account'} description={wayBack}>
      <Loadable query={query}>
        {({ today, contracts, quotes }) => (
          <>
            <HoldingsCard accountId={account_id} today={today} />
            <Card
              title="Contracts"
              description={
                contracts.length > 1 && coterm.button && 'Tick several contracts to give them the same end date.'
              }
              actions={contracts.length > 1 && coterm.button}
            >
              <DataTable<Contract>
                label="Contracts"
                rows={contracts}
                rowKey={({ id }) => id}
                empty={<EmptyState title="No contract yet">Booking an accepted quote creates a contract.</EmptyState>}
                expansion={(contract) => (
                  <ContractDetail
                    contract={contract}
                    quotes={quotes.filter(({ contract_id }) => contract_id === contract.id)}
                  />
                )}
                columns={[...(contracts.length > 1 ? coterm.columns : []), NUMBER_COLUMN, ...standingColumns(today)]}
              />
            </Card>
          </>
        )}
      </Loadable>
    </Page>
  );
}
