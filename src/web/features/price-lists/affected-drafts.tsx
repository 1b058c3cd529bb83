import type { ReactNode } from 'react';
import { type AffectedDraft, listAffectedDrafts } from '../../../core/features/price-lists/operations.ts';
import { countOf, formatCount } from '../../../core/foundation/text/words.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';

const MAX_NAMED = 6;

function describeSkus({ skus }: AffectedDraft): string {
  const more = skus.length - MAX_NAMED;
  return skus.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
}

const COLUMNS: Column<AffectedDraft>[] = [
  {
    id: 'quote',
    header: 'Quote',
    cell: ({ id, number, name }) => (id ? <AppLink to={viewPath(id)}>{`${number} ${name}`}</AppLink> : number),
  },
  { id: 'owner', header: 'Owner', cell: (draft) => draft.owner_name },
  { id: 'currency', header: 'Currency', cell: (draft) => draft.currency_code },
  { id: 'skus', header: 'Products that change', cell: describeSkus },
  { id: 'updated', header: 'Last edited', kind: 'tight', cell: (draft) => <TimeAgo instant={draft.updated_at} /> },
];

export function AffectedDrafts({ id }: { id: string }): ReactNode {
  return (
    <Card
      title="Draft quotes affected"
      description="A draft keeps its prices. Once the new ones start, its seller sees the difference and can reprice. Issued quotes never change."
    >
      <Loadable query={useQuery(listAffectedDrafts, { id })}>
        {({ count, drafts }) => (
          <>
            <DataTable
              label="Draft quotes affected"
              columns={COLUMNS}
              rows={drafts}
              rowKey={({ number }) => number}
              pageSize={10}
              empty={<p>No draft holds a price that this list changes.</p>}
            />
            {count > drafts.length && <Muted>These are the latest of {countOf(count, 'draft')}.</Muted>}
          </>
        )}
      </Loadable>
    </Card>
  );
}
