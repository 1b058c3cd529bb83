import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ArrowDownRegular } from '@fluentui/react-icons/svg/arrow-down';
import { ArrowUpRegular } from '@fluentui/react-icons/svg/arrow-up';
import { ChevronDownRegular } from '@fluentui/react-icons/svg/chevron-down';
import { ChevronRightRegular } from '@fluentui/react-icons/svg/chevron-right';
import {
  type ColumnDef,
  createSortedRowModel,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { compareDecimals } from '../../../../core/foundation/money/decimal.ts';
import { ForScreenReaders, Stack } from '../layout/layout.tsx';
import { Pager } from './pager.tsx';
import { useTableStyles } from './table-styles.ts';

type SortValue = string | number | null;

export interface Column<Row> {
  id: string;
  header: string;
  cell: (row: Row) => ReactNode;
  /** `numeric` is right-aligned in tabular figures; `tight` never wraps; `actions` hides its header. */
  kind?: 'numeric' | 'tight' | 'actions';
  /** Makes the column sortable in the browser. A numeric column may give a decimal string. */
  sortValue?: (row: Row) => SortValue;
  footer?: ReactNode;
  /** Left out on a phone, so that the other columns fit. */
  isMinor?: boolean;
  /** Lines the column up with that of another table. */
  width?: `${number}%`;
}

export interface Sort {
  id: string;
  desc: boolean;
}

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  /** Shown in place of a table without rows. */
  empty: ReactNode;
  /** What opens under a row. */
  expansion?: (row: Row) => ReactNode;
  /** For rows that arrive sorted. */
  serverSort?: { sort: Sort; sortable: readonly string[]; onSort: (sort: Sort) => void };
  pageSize?: number;
  /** For a table whose every column must be read on a phone, where they do not fit side by side. */
  stacksOnPhone?: boolean;
}

// Text would otherwise run on from the right-aligned figure before it.
const useGaps = makeStyles({ afterFigure: { paddingLeft: tokens.spacingHorizontalXL } });

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

function compare(left: SortValue, right: SortValue, isNumeric: boolean): number {
  if (left === null || right === null) return Number(left !== null) - Number(right !== null);
  return isNumeric
    ? compareDecimals(String(left), String(right))
    : String(left).localeCompare(String(right), 'en', { numeric: true });
}

function definitionOf<Row extends object>({ id, sortValue, kind }: Column<Row>): ColumnDef<typeof features, Row> {
  if (!sortValue) return { id };
  return {
    id,
    accessorFn: sortValue,
    sortFn: (a, b) => compare(sortValue(a.original), sortValue(b.original), kind === 'numeric'),
  };
}

export function DataTable<Row extends object>(props: Props<Row>): ReactNode {
  const { label, columns, rows, rowKey, empty, expansion, serverSort, pageSize = 100 } = props;
  const styles = useTableStyles();
  const gaps = useGaps();
  const [localSort, setLocalSort] = useState<Sort>();
  const [chosenPage, setPage] = useState(0);
  const [openKey, setOpenKey] = useState<string | number>();
  const definitions = useMemo(() => columns.map(definitionOf), [columns]);
  const sorting = useMemo(() => (localSort ? [localSort] : []), [localSort]);
  const table = useTable({ features, columns: definitions, data: rows, state: { sorting } });
  if (rows.length === 0) return empty;

  const page = Math.min(chosenPage, Math.ceil(rows.length / pageSize) - 1);
  const shown = table
    .getRowModel()
    .rows.slice(page * pageSize, (page + 1) * pageSize)
    .map(({ original }) => original);
  const sort = serverSort?.sort ?? localSort;
  function classOf(column: Column<Row>, extra?: string): string {
    const isText = !column.kind || column.kind === 'tight';
    const followsFigure = columns[columns.indexOf(column) - 1]?.kind === 'numeric';
    return mergeClasses(
      styles.cell,
      extra,
      column.kind && (isText ? styles.tight : styles.numeric),
      column.isMinor && styles.minor,
      isText && followsFigure && gaps.afterFigure,
      column.kind === 'actions' && column === columns[0] && styles.toggle,
    );
  }

  function headerOf(column: Column<Row>): ReactNode {
    const { id, header, kind, width } = column;
    const desc = sort?.id === id ? sort.desc : undefined;
    const isSortable = serverSort ? serverSort.sortable.includes(id) : column.sortValue;
    return (
      <th
        key={id}
        scope="col"
        className={classOf(column, styles.header)}
        style={{ width }}
        data-minor={column.isMinor}
        aria-sort={desc === undefined ? undefined : desc ? 'descending' : 'ascending'}
      >
        {isSortable ? (
          <button
            type="button"
            className={styles.sorter}
            onClick={() => (serverSort?.onSort ?? setLocalSort)({ id, desc: desc === false })}
          >
            {header}
            {desc !== undefined && (desc ? <ArrowDownRegular /> : <ArrowUpRegular />)}
          </button>
        ) : kind === 'actions' ? (
          <ForScreenReaders>{header}</ForScreenReaders>
        ) : (
          header
        )}
      </th>
    );
  }

  function rowOf(row: Row): ReactNode {
    const key = rowKey(row);
    const isOpen = key === openKey;
    return (
      <Fragment key={key}>
        <tr className={styles.row}>
          {expansion && (
            <td className={mergeClasses(styles.cell, styles.toggle)}>
              <Button
                appearance="subtle"
                size="small"
                aria-label="Details"
                aria-expanded={isOpen}
                icon={isOpen ? <ChevronDownRegular /> : <ChevronRightRegular />}
                onClick={() => setOpenKey(isOpen ? undefined : key)}
              />
            </td>
          )}
          {columns.map((column) => (
            <td
              key={column.id}
              className={classOf(column)}
              data-column-name={column.header}
              data-minor={column.isMinor}
            >
              {column.cell(row)}
            </td>
          ))}
        </tr>
        {isOpen && (
          <tr>
            <td colSpan={columns.length + 1} className={styles.expansion}>
              {expansion?.(row)}
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <Stack>
      <div className={styles.scroller} role="group" aria-label={`${label}, scrollable`} tabIndex={0}>
        <table className={mergeClasses(styles.table, props.stacksOnPhone && styles.stacked)} aria-label={label}>
          <thead>
            <tr>
              {expansion && <td className={styles.header} />}
              {columns.map(headerOf)}
            </tr>
          </thead>
          <tbody>{shown.map(rowOf)}</tbody>
          {columns.some(({ footer }) => footer !== undefined) && (
            <tfoot>
              <tr>
                {expansion && <td className={styles.footer} />}
                {columns.map((column) => (
                  <td key={column.id} className={classOf(column, styles.footer)}>
                    {column.footer}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <Pager
        page={page}
        pageSize={pageSize}
        rowsShown={shown.length}
        total={rows.length}
        hasMore={(page + 1) * pageSize < rows.length}
        onPage={setPage}
      />
    </Stack>
  );
}
