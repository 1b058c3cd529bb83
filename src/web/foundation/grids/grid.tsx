import { Button } from '@fluentui/react-components';
import { FilterRegular } from '@fluentui/react-icons/svg/filter';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import {
  chosenColumns,
  GRID_PAGE_SIZE,
  type Grid as GridDefinition,
  type GridColumn,
  offeredColumns,
} from '../../../core/foundation/grids/grid.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { download } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useQuery } from '../api/use-query.ts';
import { type Column, DataTable } from '../controls/data-table/data-table.tsx';
import { Pager } from '../controls/data-table/pager.tsx';
import { EmptyState } from '../controls/feedback/empty-state.tsx';
import { Loadable } from '../controls/feedback/loadable.tsx';
import { TimeAgo } from '../controls/feedback/time-ago.tsx';
import { SearchField } from '../controls/inputs/search-field.tsx';
import { Row } from '../controls/layout/layout.tsx';
import { Card } from '../controls/layout/page.tsx';
import { ActionMenu } from '../controls/overlays/action-menu.tsx';
import { useSession } from '../session/session.ts';
import { SavedViews } from './saved-views.tsx';
import { SummaryFilters } from './summary-filters.tsx';
import { useGridAddress } from './use-grid-address.ts';
import { type Selectable, useRowSelection } from './use-row-selection.tsx';

const FilterPanel = lazy(() => import('./filter-panel.tsx'));

interface Props<Row> {
  grid: GridDefinition<Row>;
  rowKey: (row: Row) => string;
  opportunityId?: string;
  /** By column id, for those that show more than their value. */
  cells?: Record<string, (row: Row) => ReactNode>;
  /** By filter id, for those whose choices come from data. */
  options?: Record<string, readonly Option[]>;
  /** The columns to show until the user chooses, in place of the module's. */
  defaultColumns?: readonly string[];
  /** For a module that remembers the user's summary filter. */
  summary?: { initial?: string; onChange: (id: string) => void };
  expansion?: (row: Row) => ReactNode;
  /** Buttons at the end of each row. */
  rowActions?: (row: Row) => ReactNode;
  /** Gives each row a checkbox, for actions on several at once. */
  selectable?: Selectable<Row>;
  /** Shown when there are no rows and nothing is filtered. */
  empty: ReactNode;
}

function plainCell<Row>({ value, type }: GridColumn<Row>, row: Row): ReactNode {
  const shown = value(row);
  if (shown === null) return '—';
  if (type === 'instant') return <TimeAgo instant={String(shown)} />;
  if (type === 'date') return formatDate(String(shown));
  return type === 'count' ? formatCount(Number(shown)) : shown;
}

/** The one grid: search, filters, counts, sorting and paging on the server, columns, saved views and export. */
export function Grid<Row extends object>(props: Props<Row>): ReactNode {
  const { grid, rowKey, opportunityId, cells, options, defaultColumns, expansion, empty } = props;
  const { user } = useSession();
  const address = useGridAddress(grid.filters);
  const { search, filters, sort = grid.defaultSort, page, change, summary = props.summary?.initial } = address;
  const picked = useRowSelection(rowKey, props.selectable);
  const [showsPanel, setShowsPanel] = useState(false);

  const selection = { opportunity_id: opportunityId, search, filters };
  const fresh = { keepPreviousData: true, revalidateOnFocus: true };
  const list = useQuery(grid.list, { ...selection, summary, sort, page }, fresh);
  const summaries = useQuery(grid.count, selection, fresh).data ?? [];
  const selectedSummary = summaries.find(({ id }) => id === summary) ?? summaries[0];

  const shown = chosenColumns(grid, user, address.columns.length > 0 ? address.columns : defaultColumns);
  const shownIds = shown.map(({ id }) => id);
  const columns = shown.map((column): Column<Row> => ({
    id: column.id,
    header: column.header,
    kind: column.type && (column.type === 'decimal' || column.type === 'count' ? 'numeric' : 'tight'),
    cell: cells?.[column.id] ?? ((row) => plainCell(column, row)),
  }));
  if (props.rowActions) columns.push({ id: 'actions', header: 'Actions', kind: 'actions', cell: props.rowActions });
  const save = useAction(
    (format: 'csv' | 'xlsx') => download(grid.export, { ...selection, summary, sort, format, columns: shownIds }),
    { refreshes: false },
  );

  const filterCount = Object.keys(filters).length;
  const isNarrowed = filterCount > 0 || search !== '' || page > 0 || selectedSummary !== summaries[0];
  const nothingMatches = (
    <EmptyState
      title={`No ${grid.noun} match`}
      action={<Button onClick={() => address.showView('')}>Clear the filters</Button>}
    />
  );

  function selectSummary(id: string): void {
    props.summary?.onChange(id);
    change({ summary: id });
  }

  return (
    <Card>
      <Row spread>
        <SearchField label={`Search ${grid.noun}`} value={search} onChange={(q) => change({ q })} />
        <Row>
          <Button icon={<FilterRegular />} onClick={() => setShowsPanel(true)}>
            Filters{filterCount > 0 && ` (${filterCount})`}
          </Button>
          <SavedViews module={grid.module} address={address} />
          <ActionMenu
            label="Export"
            actions={[
              { label: 'CSV', onClick: () => save.run('csv') },
              { label: 'Excel workbook', onClick: () => save.run('xlsx') },
            ]}
          />
        </Row>
      </Row>
      <SummaryFilters summaries={summaries} selectedId={selectedSummary?.id} onSelect={selectSummary} />
      <Loadable query={list}>
        {({ rows, has_more }) => (
          <>
            {picked.bar(rows)}
            <DataTable
              label={grid.noun.replace(/^./, (first) => first.toUpperCase())}
              {...{ rows, rowKey, expansion }}
              columns={[...picked.columns, ...columns]}
              empty={isNarrowed ? nothingMatches : empty}
              serverSort={{
                sort,
                sortable: shown.filter(({ sortable }) => sortable).map(({ id }) => id),
                onSort: ({ id, desc }) => change({ sort: desc ? `-${id}` : id }),
              }}
            />
            <Pager
              page={page}
              pageSize={GRID_PAGE_SIZE}
              rowsShown={rows.length}
              hasMore={has_more}
              total={selectedSummary?.count}
              onPage={(next) => change({ page: String(next + 1) })}
            />
          </>
        )}
      </Loadable>
      <Suspense>
        {showsPanel && (
          <FilterPanel
            filters={grid.filters.map((filter) => ({ ...filter, options: options?.[filter.id] ?? filter.options }))}
            columns={offeredColumns(grid, user).map(({ id, header }) => ({ value: id, label: header }))}
            shownColumns={shownIds}
            address={address}
            onClose={() => setShowsPanel(false)}
          />
        )}
      </Suspense>
    </Card>
  );
}
