import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import {
  channelOf,
  type ContractQuote,
  type ContractWithLines,
  PURPOSE_LABELS,
  RENEWALS_PATH,
} from '../../../core/features/contracts/contract.ts';
import { type Holding, holdingsOn } from '../../../core/features/contracts/holdings.ts';
import { getAccountContracts } from '../../../core/features/contracts/operations.ts';
import { formatMoney, formatPercent } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { statusLabel } from '../../../core/quote/status.ts';
import { CHANNEL_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan } from '../../foundation/session/session.ts';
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
  // The field may be empty for a while, but the address always names a day.
  const [typed, setTyped] = useState(linked);
  const date = isIsoDate(typed) ? typed : today;
  function change(value: string): void {
    setTyped(value);
    if (isIsoDate(value)) setLinked(value);
  }
  return (
    <Card title="What it owns" actions={<DateField label="On" value={typed} onChange={change} />}>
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
