import type { ReactNode } from 'react';
import { type ContractLine, type ContractWithLines, ORIGIN_LABELS } from '../../../core/features/contracts/contract.ts';
import { formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { type DateRange, touches, yearsOf } from '../../../core/reference/quote-fields/term.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { WithNote } from './contract-columns.tsx';

function YearCell({ line, year, currency }: { line: ContractLine; year: DateRange; currency: string }): ReactNode {
  const granted = line.entitlements.filter((each) => each.quantity > 0 && touches(each, year));
  if (granted.length === 0) return '—';
  return granted.map(({ start_date, end_date, quantity, unit_price }) => {
    const dates = [
      start_date > year.start && `from ${formatDate(start_date)}`,
      end_date < year.end && `to ${formatDate(end_date)}`,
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

/** Units and their price before discounts, for each contract year. */
export function EntitlementTable({ contract }: { contract: ContractWithLines }): ReactNode {
  const years = yearsOf({ contract_start_date: contract.start_date, contract_end_date: contract.end_date });
  const columns: Column<ContractLine>[] = [
    { id: 'product', header: 'Product', cell: ({ sku, name }) => <WithNote note={sku}>{name}</WithNote> },
    { id: 'origin', header: 'Origin', cell: ({ origin }) => ORIGIN_LABELS[origin] },
    { id: 'discount', header: 'Discount', kind: 'numeric', cell: ({ discount_pct }) => formatPercent(discount_pct) },
    ...years.map((year, index): Column<ContractLine> => ({
      id: year.start,
      header: `Year ${index + 1}`,
      kind: 'numeric',
      cell: (line) => <YearCell line={line} year={year} currency={contract.currency_code} />,
    })),
  ];
  return (
    <DataTable
      label={`Entitlements of ${contract.number}`}
      columns={columns}
      rows={contract.lines}
      rowKey={({ id }) => id}
      empty={null}
      pageSize={25}
    />
  );
}
