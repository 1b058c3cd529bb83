import type { ReactNode } from 'react';
import { type AffectedDraft, listAffectedDrafts } from '../../core/catalog/price-list-operations.ts';
import { viewPath } from '../../core/quotes/paths.ts';
import { countOf, formatCount } from '../../core/text/words.ts';
import { useQuery } from '../api/use-query.ts';
import { AppLink } from '../controls/app-link.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { Muted } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card } from '../controls/page.tsx';
import { TimeAgo } from '../controls/time-ago.tsx';

const MOST_NAMED = 6;

function describeSkus({ skus }: AffectedDraft): string {
  const more = skus.length - MOST_NAMED;
  return skus.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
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
