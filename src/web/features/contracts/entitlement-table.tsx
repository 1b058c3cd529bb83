import { type ReactNode, useState } from 'react';
import { type Contract, type ContractLine, ORIGIN_LABELS } from '../../../core/features/contracts/contract.ts';
import { LINES_PER_PAGE, listContractLines } from '../../../core/features/contracts/operations.ts';
import { runsToTheEnd } from '../../../core/features/contracts/renewal.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../core/foundation/money/decimal.ts';
import { formatMoney, formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { type DateRange, touches, yearsOf } from '../../../core/reference/quote-fields/term.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { WithNote } from './contract-columns.tsx';

function YearCell({ line, year, currency }: { line: ContractLine; year: DateRange; currency: string }): ReactNode {
  const granted = line.entitlements.filter((each) => each.quantity !== 0 && touches(each, year));
  if (granted.length === 0) return '—';
  return granted.map(({ start_date, end_date, quantity, unit_price }) => {
    const dates = [
      start_date > year.start && `from ${formatDate(start_date)}`,
      line.calendar !== 'ONE_TIME' && end_date < year.end && `to ${formatDate(end_date)}`,
    ];
    return (
      <div key={start_date}>
        <WithNote note={dates.filter(Boolean).join(' ')}>
          {formatCount(quantity)} × {formatUnitPrice(unit_price, currency)}
        </WithNote>
      </div>
    );
  });
}

function NetCell({
  line: { entitlements, booked = entitlements, credits },
  currency,
}: {
  line: ContractLine;
  currency: string;
}): ReactNode {
  const total = (amounts: string[]): string => formatMoney(sumDecimals(amounts, decimalsOf(currency)), currency);
  const shares = booked.flatMap(({ adjustment }) => adjustment ?? []);
  const notes = [
    shares.length > 0 && `${total(shares)} of the adjustment`,
    credits && `${total(credits.map(({ net }) => net))} of credits`,
  ].filter(Boolean);
  return (
    <WithNote note={notes.length > 0 && `after ${notes.join(' and ')}`}>
      {total(entitlements.map(({ net }) => net))}
    </WithNote>
  );
}

/** On a renewed contract, marks the lines that its successor lacks. */
function renewalNote(contract: Contract, line: ContractLine): string | false {
  if (!contract.successor_id || line.renewed_by || !runsToTheEnd(line, contract)) return false;
  return line.decided_by ? 'Dropped on renewal' : 'Not renewed yet';
}

/** Units and their price before discounts, for each contract year. */
export function EntitlementTable({ contract }: { contract: Contract }): ReactNode {
  const [page, setPage] = useState(0);
  const query = useQuery(listContractLines, { id: contract.id, page }, { keepPreviousData: true });
  const years = yearsOf({ contract_start_date: contract.start_date, contract_end_date: contract.end_date });
  const columns: Column<ContractLine>[] = [
    { id: 'product', header: 'Product', cell: ({ sku, name }) => <WithNote note={sku}>{name}</WithNote> },
    {
      id: 'origin',
      header: 'Origin',
      cell: (line) => <WithNote note={renewalNote(contract, line)}>{ORIGIN_LABELS[line.origin]}</WithNote>,
    },
    { id: 'discount', header: 'Discount', kind: 'numeric', cell: ({ discount_pct }) => formatPercent(discount_pct) },
    ...years.map((year, index): Column<ContractLine> => ({
      id: year.start,
      header: `Year ${index + 1}`,
      kind: 'numeric',
      cell: (line) => <YearCell line={line} year={year} currency={contract.currency_code} />,
    })),
    {
      id: 'net',
      header: 'Net',
      kind: 'numeric',
      cell: (line) => <NetCell line={line} currency={contract.currency_code} />,
    },
  ];
  return (
    <Loadable query={query}>
      {({ lines, count }) => (
        <>
          <DataTable
            label={`Entitlements of ${contract.number}`}
            columns={columns}
            rows={lines}
            rowKey={({ id }) => id}
            empty={null}
          />
          <Pager
            page={page}
            pageSize={LINES_PER_PAGE}
            rowsShown={lines.length}
            total={count}
            hasMore={(page + 1) * LINES_PER_PAGE < count}
            onPage={setPage}
          />
        </>
      )}
    </Loadable>
  );
}
