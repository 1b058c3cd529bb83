import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { accountPath, type ContractWithLines } from '../../../core/features/contracts/contract.ts';
import { getContract, previewTrueUp, raiseTrueUp } from '../../../core/features/contracts/operations.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { formatMoney, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { NEW_OPPORTUNITY_HINT, OpportunityField } from './opportunity-field.tsx';
import { type TypedUsage, unitsOf, UsageCard } from './usage-card.tsx';
import { useRaise } from './use-raise.ts';

type Preview = OutputOf<typeof previewTrueUp>;

const fallsShort = (preview?: Preview): boolean => preview?.stretches.some(({ shortfall }) => shortfall > 0) ?? false;

function Shortfalls({ preview, currency }: { preview: Preview; currency: string }): ReactNode {
  return (
    <>
      {!fallsShort(preview) && (
        <Banner intent="success">The contract covers this usage. There is nothing to true up.</Banner>
      )}
      <DataTable
        label="Usage against entitlements"
        rows={preview.stretches}
        rowKey={({ sku, start_date }) => `${sku} ${start_date}`}
        empty={null}
        columns={[
          { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku, footer: 'Total' },
          { id: 'year', header: 'Contract year', cell: ({ year }) => `Year ${year}` },
          {
            id: 'dates',
            header: 'Dates',
            kind: 'tight',
            cell: (row) => `${formatDate(row.start_date)} to ${formatDate(row.end_date)}`,
          },
          { id: 'entitled', header: 'Entitled', kind: 'numeric', cell: ({ entitled }) => formatCount(entitled) },
          {
            id: 'shortfall',
            header: 'To add',
            kind: 'numeric',
            cell: ({ shortfall }) => (shortfall > 0 ? formatCount(shortfall) : '—'),
          },
          {
            id: 'price',
            header: 'Price before discounts',
            kind: 'numeric',
            cell: ({ unit_price }) => formatUnitPrice(unit_price, currency),
          },
          {
            id: 'net',
            header: 'Net',
            kind: 'numeric',
            cell: ({ net }) => formatMoney(net, currency),
            footer: formatMoney(preview.net, currency),
          },
        ]}
      />
    </>
  );
}

function TrueUp({ contract }: { contract: ContractWithLines }): ReactNode {
  const { start_date, end_date } = contract;
  const [date, setDate] = useState(
    () => [start_date, dateIn(new Date().toISOString()), end_date].sort()[1] ?? start_date,
  );
  const [typed, setTyped] = useState<TypedUsage>(new Map());
  const [opportunity, setOpportunity] = useState<Option | null>(null);
  const filled = [...typed].filter(([, text]) => text.trim() !== '');
  const measured = filled.flatMap(([sku, text]) => {
    const quantity = unitsOf(text);
    return quantity === null ? [] : [{ sku, quantity }];
  });
  const isWithin = date >= start_date && date <= end_date;
  const isComplete = isWithin && measured.length > 0 && measured.length === filled.length;
  const usage = { contract_id: contract.id, measured_on: date, measured };
  const preview = useQuery(previewTrueUp, isComplete ? usage : null, { keepPreviousData: true });
  const raise = useRaise();
  const create = useAction(
    () =>
      raise({ ...usage, opportunity_id: opportunity?.value }, (input, quote_id) =>
        call(raiseTrueUp, { ...input, quote_id }),
      ),
    { refreshes: false },
  );
  const term = `${formatDate(start_date)} to ${formatDate(end_date)}`;

  return (
    <Page
      title={`True-up of ${contract.number}`}
      description={
        <>
          <AppLink to={accountPath(contract.account_id)}>{contract.account_name}</AppLink> · {term}
        </>
      }
      actions={
        <Button
          appearance="primary"
          disabledFocusable={!isComplete || !fallsShort(preview.data) || create.isPending}
          onClick={() => create.run()}
        >
          Raise quote
        </Button>
      }
    >
      <UsageCard contract={contract} date={date} typed={typed} onChange={setTyped}>
        <Columns>
          <DateField
            label="Measured on"
            required
            min={start_date}
            max={end_date}
            hint="The true-up is charged from this day."
            error={isWithin ? undefined : `Choose a day from ${term}.`}
            value={date}
            onChange={setDate}
          />
          <OpportunityField
            accountId={contract.account_id}
            hint={NEW_OPPORTUNITY_HINT}
            value={opportunity}
            onChange={setOpportunity}
          />
        </Columns>
      </UsageCard>
      <Card
        title="Usage against entitlements"
        description="For the rest of the term, at each year's contracted price. Ramps and earlier true-ups count, and less usage earns no credit."
      >
        {isComplete ? (
          <Loadable query={preview}>
            {(data) => <Shortfalls preview={data} currency={contract.currency_code} />}
          </Loadable>
        ) : (
          <EmptyState title="Enter the measured usage above" />
        )}
      </Card>
    </Page>
  );
}

export default function TrueUpScreen(): ReactNode {
  const query = useQuery(getContract, { id: useParams().id ?? '' });
  return <Loadable query={query}>{(contract) => <TrueUp key={contract.id} contract={contract} />}</Loadable>;
}
