import { Button, Checkbox } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import { isDated, rowStatuses } from '../../../core/reference/settings/dated-rows.ts';
import type {
  ReferenceColumn,
  ReferenceRow,
  ReferenceTable,
} from '../../../core/reference/settings/reference-table.ts';
import { cellText, rowName, withChoices } from '../../../core/reference/settings/reference-text.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { RowDialog } from './row-dialog.tsx';
import { useToday } from './use-today.ts';

const NUMERIC: readonly ReferenceColumn['kind'][] = ['whole', 'decimal', 'usd', 'percent'];
const PRODUCT: Column<ReferenceRow> = { id: 'product', header: 'Product', cell: (row) => row.product_name as string };

interface Props {
  table: ReferenceTable;
  options?: Record<string, Option[]>;
  /** Finds the choices of a `sku` column, when they are too many to list. */
  searchSkus?: (text: string) => Promise<Option[]>;
  extraColumns?: Column<ReferenceRow>[];
  /** Shown under the fields of a row that is being edited. */
  about?: (values: ReferenceRow) => ReactNode;
  /** What is searched for when the address says nothing else. */
  initialSearch?: string;
}

function valueColumns(table: ReferenceTable): Column<ReferenceRow>[] {
  return Object.entries(table.columns).flatMap(([name, column]) => {
    if (name === 'is_active') return [];
    const sortValue = (row: ReferenceRow): string | number | null =>
      column.kind === 'choice' ? cellText(column, row[name]) : (row[name] as string | number | null);
    const shown: Column<ReferenceRow> = {
      id: name,
      header: column.label,
      kind: NUMERIC.includes(column.kind) ? 'numeric' : column.isKey && column.kind !== 'choice' ? 'tight' : undefined,
      cell: (row) => cellText(column, row[name]),
      sortValue: column.kind === 'address' ? undefined : sortValue,
    };
    return column.kind === 'sku' ? [shown, PRODUCT] : [shown];
  });
}

/** Lists, searches and edits any reference table. */
export function ReferenceEditor({
  table,
  options,
  searchSkus,
  extraColumns = [],
  about,
  initialSearch = '',
}: Props): ReactNode {
  const query = useQuery(table.list, {});
  const mayChange = useCan(table.write);
  const today = useToday();
  const [search, setSearch] = useUrlState(table.plural.toLowerCase().replaceAll(' ', '-'), initialSearch);
  const [history, setHistory] = useUrlState('history', 'hidden');
  const [editing, setEditing] = useState<ReferenceRow>();
  const [deleting, setDeleting] = useState<ReferenceRow>();
  const rows = query.data ?? [];
  const statuses = rowStatuses(table, rows, today);
  const labelled = withChoices(table, options);
  const keyOf = (row: ReferenceRow): string => rowName(table, row);
  const nameOf = (row: ReferenceRow): string => rowName(labelled, row);
  // A dialog works on the row as it now is, so that it shows other people's changes.
  const latest = (row: ReferenceRow): ReferenceRow =>
    (row.version && rows.find((other) => keyOf(other) === keyOf(row))) || row;

  function isShown(row: ReferenceRow): boolean {
    const words = [
      row.product_name as string,
      ...Object.entries(labelled.columns).map(([name, column]) => cellText(column, row[name])),
    ];
    return matchesSearch(search, ...words) && (history === 'shown' || statuses.get(row) !== 'Superseded');
  }

  const actionsOf = (row: ReferenceRow): ReactNode => (
    <ActionMenu
      iconOnly
      label={`Actions for ${nameOf(row)}`}
      actions={[
        isDated(table) && {
          label: 'Change from a date',
          onClick: () => setEditing({ ...row, effective_from: today, version: null }),
        },
        { label: 'Edit', onClick: () => setEditing(row) },
        table.isDeletable && { label: 'Delete', onClick: () => setDeleting(row) },
      ]}
    />
  );
  const columns = [...valueColumns(labelled), ...extraColumns];
  if (isDated(table) || !table.isDeletable) {
    columns.push({ id: 'status', header: 'Status', cell: (row) => <StatusBadge label={statuses.get(row) ?? null} /> });
  }
  if (mayChange) columns.push({ id: 'actions', header: 'Actions', kind: 'actions', cell: actionsOf });

  return (
    <Card>
      <Row gap="m">
        <SearchField label={`Find ${table.noun}`} value={search} onChange={setSearch} />
        {isDated(table) && (
          <Checkbox
            label="Show superseded"
            checked={history === 'shown'}
            onChange={(_event, { checked }) => setHistory(checked ? 'shown' : 'hidden')}
          />
        )}

        {mayChange && (
          <Button
            style={{ marginLeft: 'auto' }}
            appearance="primary"
            icon={<AddRegular />}
            onClick={() => setEditing({ effective_from: today })}
          >
            Add {table.noun}
          </Button>
        )}
      </Row>
      <Loadable query={query}>
        {() => (
          <DataTable
            label={table.plural}
            columns={columns}
            rows={rows.filter(isShown)}
            rowKey={keyOf}
            empty={<EmptyState title={rows.length === 0 ? `No ${table.plural} yet` : `No ${table.plural} match`} />}
          />
        )}
      </Loadable>
      {editing && (
        <RowDialog
          table={table}
          row={latest(editing)}
          options={options}
          searchSkus={searchSkus}
          about={about}
          onClose={() => setEditing(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={`Delete ${table.noun}`}
          submitLabel="Delete"
          success={`The ${table.noun} is deleted.`}
          onSubmit={() => call(table.remove, latest(deleting))}
          onClose={() => setDeleting(undefined)}
        >
          <p>
            Drafts stop using the {table.noun} {nameOf(deleting)}. Quotes that have been issued keep their figures.
          </p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
