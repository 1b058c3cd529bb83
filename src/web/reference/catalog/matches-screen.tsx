import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatDate } from '../../../core/foundation/time/format.ts';
import {
  deleteProductMatch,
  listProductMatches,
  MAX_LISTED_MATCHES,
  type ProductMatch,
} from '../../../core/reference/catalog/match-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { MatchDialog } from './match-dialog.tsx';

const COLUMNS: Column<ProductMatch>[] = [
  { id: 'written', header: 'A list says', cell: ({ written }) => <strong>{written}</strong> },
  {
    id: 'product',
    header: 'It means',
    cell: ({ sku, name, is_retired }) => (
      <>
        {name} <Muted>{sku}</Muted> {is_retired && <StatusBadge label="Retired" tone="warning" />}
      </>
    ),
  },
  { id: 'by', header: 'Confirmed by', cell: ({ confirmed_by_name }) => confirmed_by_name },
  {
    id: 'on',
    header: 'Confirmed on',
    kind: 'tight',
    cell: ({ confirmed_at }) => formatDate(confirmed_at.slice(0, 10)),
  },
];

export default function MatchesScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const text = params.get('q') ?? '';
  const query = useQuery(listProductMatches, { text });
  const [editedId, edit] = useState<string>();
  const [deleted, setDeleted] = useState<ProductMatch>();
  const actions = menuColumn<ProductMatch>(
    ({ written }) => written,
    (match) => [
      { label: 'Edit', onClick: () => edit(match.id) },
      { label: 'Forget', onClick: () => setDeleted(match) },
    ],
  );
  return (
    <Page
      title="Remembered matches"
      description="When a pasted or imported list uses one of these texts, its product is taken without asking."
      actions={
        <Button appearance="primary" onClick={() => edit('new')}>
          New match
        </Button>
      }
    >
      <SearchField label="Search matches" value={text} onChange={(q) => setParams(q ? { q } : {}, { replace: true })} />
      <Card>
        <Loadable query={query}>
          {(matches) => (
            <DataTable
              label="Remembered matches"
              columns={[...COLUMNS, actions]}
              rows={matches}
              rowKey={({ id }) => id}
              empty={<EmptyState title={text ? 'Nothing was found' : 'No matches yet'} />}
              pageSize={25}
            />
          )}
        </Loadable>
        {query.data?.length === MAX_LISTED_MATCHES && <Muted>These are the newest. Search to find the others.</Muted>}
      </Card>
      {editedId && (
        <MatchDialog match={query.data?.find(({ id }) => id === editedId)} onClose={() => edit(undefined)} />
      )}
      {deleted && (
        <ConfirmDialog
          title="Forget this match?"
          submitLabel="Forget"
          success="The match was forgotten."
          onSubmit={() => call(deleteProductMatch, { id: deleted.id })}
          onClose={() => setDeleted(undefined)}
        >
          The next seller whose list says “{deleted.written}” will be asked what it means. No quote changes.
        </ConfirmDialog>
      )}
    </Page>
  );
}
