import { type ReactNode, useState } from 'react';
import type { Difference, Preview } from '../../../core/features/cpq-import/cpq-import.ts';
import { listCpqImportDifferences } from '../../../core/features/cpq-import/operations.ts';
import { formatAmount } from '../../../core/foundation/money/format.ts';
import { countOf, formatCount } from '../../../core/foundation/text/words.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import type { Column } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { PagedRows } from './paged-rows.tsx';

type Row = Difference & { position: number };

function priceColumn(id: 'salesforce' | 'headroom', header: string): Column<Row> {
  const cell = ({ [id]: amount, currency_code }: Row): string =>
    amount === null ? '—' : `${formatAmount(amount, currency_code)} ${currency_code}`;
  return { id, header, kind: 'numeric', cell };
}

const COLUMNS: Column<Row>[] = [
  { id: 'quote', header: 'Quote', kind: 'tight', cell: ({ quote }) => quote },
  { id: 'line', header: 'Line', kind: 'tight', cell: ({ line }) => line },
  { id: 'product', header: 'Product', cell: ({ product }) => product },
  { id: 'step', header: 'They part at', kind: 'tight', cell: ({ step }) => step },
  priceColumn('salesforce', 'Salesforce'),
  priceColumn('headroom', 'Headroom'),
  { id: 'reason', header: 'Likely cause', cell: ({ reason }) => reason },
];

function Differences({ id, total }: { id: string; total: number }): ReactNode {
  const [page, setPage] = useState(0);
  return (
    <Loadable query={useQuery(listCpqImportDifferences, { id, page }, { keepPreviousData: true })}>
      {(rows) => <PagedRows label="Lines that differ" columns={COLUMNS} {...{ rows, page, total }} onPage={setPage} />}
    </Loadable>
  );
}

export function ProofCard({
  id,
  proof: { lines, equal, is_listed },
}: {
  id: string;
  proof: Preview['proof'];
}): ReactNode {
  const differing = lines - equal;
  if (lines === 0)
    return <Card title="Price check" description="The source has no quote lines to compare prices with." />;
  return (
    <Card
      title="Price check"
      description="Headroom priced each quote line from its own list price, term and discounts, and compared the net price of one unit with the one that Salesforce stored."
    >
      <Banner
        intent={differing === 0 ? 'success' : 'warning'}
        title={`The prices agree to the cent on ${formatCount(equal)} of ${countOf(lines, 'quote line')}.`}
      >
        {differing > 0 && !is_listed && 'The others are listed for users who may see all quotes, such as deal desk.'}
      </Banner>
      {differing > 0 && is_listed && <Differences id={id} total={differing} />}
    </Card>
  );
}
