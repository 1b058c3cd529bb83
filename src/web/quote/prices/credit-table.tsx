import type { ReactNode } from 'react';
import { formatAmount, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { ContractChange, Credit } from '../../../core/quote/changes/contract-change.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { AmountButton } from './amount-button.tsx';
import { shownLevels } from './price-levels.ts';
import { Waterfall } from './waterfall.tsx';

function daysOf({ calendar, start_date, end_date }: Credit): string {
  if (calendar === 'ONE_TIME') return `Returned on ${formatDate(start_date)}`;
  return `${formatDate(start_date)} to ${formatDate(end_date)}`;
}

function productOf(credit: Credit): ReactNode {
  return (
    <>
      <div>{credit.name}</div>
      <Muted>{daysOf(credit)}</Muted>
    </>
  );
}

/** The units that a change gives back. It shows nothing when there are none. */
export function CreditTable({ quote, change }: { quote: Quote; change: ContractChange }): ReactNode {
  const { currency_code: currency, sales_channel } = quote.fields;
  const levels = shownLevels(useSession().user, quote, sales_channel);
  const waterfallOf = ({ name, amounts, is_as_booked }: Credit): ReactNode => (
    <Waterfall title={`Credit for ${name}`} {...{ amounts, currency, levels }}>
      {is_as_booked && (
        <Muted>This follows what was booked for these units, after any adjustment and earlier credits.</Muted>
      )}
    </Waterfall>
  );
  return (
    <DataTable
      label="Credits"
      rows={change.credits}
      rowKey={({ contract_line_id, start_date }) => `${contract_line_id} ${start_date}`}
      pageSize={10}
      empty={null}
      columns={[
        { id: 'product', header: 'Given back', cell: productOf },
        { id: 'units', header: 'Units', kind: 'numeric', cell: ({ quantity }) => formatCount(quantity) },
        {
          id: 'price',
          header: 'Booked price',
          kind: 'numeric',
          cell: ({ unit_prices }) => formatUnitPrice(unit_prices.net, currency),
        },
        { id: 'factor', header: 'Term factor', kind: 'numeric', cell: ({ factor }) => factor },
        {
          id: 'net',
          header: 'Credit',
          kind: 'numeric',
          cell: (credit) => (
            <AmountButton waterfall={() => waterfallOf(credit)}>
              {formatAmount(credit.amounts.net, currency)}
            </AmountButton>
          ),
        },
      ]}
    />
  );
}
