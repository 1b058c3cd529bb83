import { type ReactNode, useState } from 'react';
import type { Holding } from '../../../core/features/contracts/contract.ts';
import { LINES_PER_PAGE, listHoldings } from '../../../core/features/contracts/operations.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';

const COLUMNS: Column<Holding>[] = [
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

export function HoldingsCard({ accountId, today }: { accountId: string; today: string }): ReactNode {
  const [linked, setLinked] = useUrlState('on', today);
  // The field may be empty for a while, but the address always names a day.
  const [typed, setTyped] = useState(linked);
  const [page, setPage] = useState(0);
  const on = isIsoDate(typed) ? typed : today;
  const query = useQuery(listHoldings, { account_id: accountId, on, page }, { keepPreviousData: true });
  function change(value: string): void {
    setTyped(value);
    setPage(0);
    if (isIsoDate(value)) setLinked(value);
  }
  return (
    <Card title="What it owns" actions={<DateField label="On" value={typed} onChange={change} />}>
      <Loadable query={query}>
        {({ holdings, count }) => (
          <>
            <DataTable
              label="What it owns"
              columns={COLUMNS}
              rows={holdings}
              rowKey={({ sku }) => sku}
              empty={<EmptyState title={`Nothing on ${formatDate(on)}`} />}
            />
            <Pager
              page={page}
              pageSize={LINES_PER_PAGE}
              rowsShown={holdings.length}
              total={count}
              hasMore={(page + 1) * LINES_PER_PAGE < count}
              onPage={setPage}
            />
          </>
        )}
      </Loadable>
    </Card>
  );
}
