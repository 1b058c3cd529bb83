import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import {
  channelOf,
  type ContractQuote,
  type ContractWithLines,
  PURPOSE_LABELS,
  RENEWALS_PATH,
} from '../../core/contracts/contract.ts';
import { type Holding, holdingsOn } from '../../core/contracts/holdings.ts';
import { getAccountContracts } from '../../core/contracts/operations.ts';
import { formatMoney, formatPercent } from '../../core/money/format.ts';
import { CHANNEL_LABELS } from '../../core/quotes/fields.ts';
import { viewPath } from '../../core/quotes/paths.ts';
import { statusLabel } from '../../core/quotes/status.ts';
import { formatCount } from '../../core/text/words.ts';
import { isIsoDate } from '../../core/time/dates.ts';
import { formatDate } from '../../core/time/format.ts';
import { useQuery } from '../api/use-query.ts';
import { AppLink } from '../controls/app-link.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { Detail, Details } from '../controls/details.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { TextField } from '../controls/fields.tsx';
import { Stack } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card, Page } from '../controls/page.tsx';
import { useUrlState } from '../controls/use-url-state.ts';
import { useCan } from '../identity/session.ts';
import { NUMBER_COLUMN, standingColumns, WithNote } from './contract-columns.tsx';
import { EntitlementTable } from './entitlement-table.tsx';
import { useCotermChoice } from './use-coterm-choice.tsx';

const HOLDING_COLUMNS: Column<Holding>[] = [
  { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku },
  { id: 'name', header: 'Product', cell: ({ name }) => name },
  { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: ({ quantity }) => formatCount(quantity) },
  {
    id: 'until',
    header: 'Next end',
    kind: 'tight',
    cell: ({ until }) => (until ? formatDate(until) : 'Bought outright'),
  },
  { id: 'contracts', header: 'Contracts', cell: ({ contract_numbers }) => contract_numbers.join(', ') },
];

function Holdings({ contracts, today }: { contracts: ContractWithLines[]; today: string }): ReactNode {
  const [linked, setLinked] = useUrlState('on', today);
  // The address changes too late for a date field that is being typed into.
  const [typed, setTyped] = useState(linked);
  const date = isIsoDate(typed) ? typed : today;
  function change(value: string): void {
    setTyped(value);
    if (isIsoDate(value)) setLinked(value);
  }
  return (
    <Card title="What it owns" actions={<TextField label="On" type="date" value={typed} onChange={change} />}>
      <DataTable
        label="What it owns"
        columns={HOLDING_COLUMNS}
        rows={holdingsOn(contracts, date)}
        rowKey={({ sku }) => sku}
        pageSize={25}
        empty={<EmptyState title={`Nothing on ${formatDate(date)}`} />}
      />
    </Card>
  );
}

function ContractDetail({ contract, quotes }: { contract: ContractWithLines; quotes: ContractQuote[] }): ReactNode {
  return (
    <Stack>
      <Details>
        <Detail label="Start">{formatDate(contract.start_date)}</Detail>
        <Detail label="Channel">{CHANNEL_LABELS[channelOf(contract)]}</Detail>
        <Detail label="Cap on the renewal uplift">
          {contract.uplift_cap_pct ? formatPercent(contract.uplift_cap_pct) : 'None'}
        </Detail>
        {contract.is_imported && <Detail label="Source">Imported</Detail>}
        {quotes.map((quote) => (
          <Detail key={quote.id} label={quote.purpose ? PURPOSE_LABELS[quote.purpose] : 'Booked from'}>
            <WithNote note={`${statusLabel(quote)}, ${formatMoney(quote.net, contract.currency_code)}`}>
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
  const query = useQuery(getAccountContracts, { account_id: useParams().id ?? '' });
  const coterm = useCotermChoice();
  const wayBack = useCan('work_renewals') && <AppLink to={RENEWALS_PATH}>Renewals and true-ups</AppLink>;
  return (
    <Page title={query.data?.account_name ?? 'Account'} description={wayBack}>
      <Loadable query={query}>
        {({ today, contracts, quotes }) => (
          <>
            <Holdings contracts={contracts} today={today} />
            <Card
              title="Contracts"
              description={contracts.length > 1 && coterm.button && 'Tick several to give them a common end.'}
              actions={contracts.length > 1 && coterm.button}
            >
              <DataTable<ContractWithLines>
                label="Contracts"
                rows={contracts}
                rowKey={({ id }) => id}
                empty={<EmptyState title="No contract yet">Booking an accepted quote makes one.</EmptyState>}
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
