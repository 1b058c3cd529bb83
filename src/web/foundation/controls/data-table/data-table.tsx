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
import { useStackedStyles, useTableStyles } from './table-styles.ts';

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
  /** Left out on a phone, so that the other columns of a table that keeps its columns fit. */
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
  /** On a phone each row becomes a block, unless the figures are compared down a few columns that fit. */
  keepsColumnsOnPhone?: boolean;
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

function hasLongWord(node: Node): boolean {
  return node instanceof Text ? /\S{40}/.test(node.data) : [...node.childNodes].some(hasLongWord);
}

/** CSS cannot break only long words: it would break short ones too. Cells hold any node, so their text is read back. */
function markLongWord(cell: HTMLElement | null): void {
  cell?.toggleAttribute('data-long-word', hasLongWord(cell));
}

export function DataTable<Row extends object>(props: Props<Row>): ReactNode {
  const { label, columns, rows, rowKey, empty, expansion, serverSort, pageSize = 100 } = props;
  const styles = useTableStyles();
  const stacked = useStackedStyles();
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
      !column.kind && styles.text,
      column.isMinor && styles.minor,
      isText && followsFigure && gaps.afterFigure,
      column.kind === 'actions' && column === columns[0] && styles.toggle,
    );
  }

  // A bare figure, such as a row's number, would make a poor title.
  const titleColumn = columns.find(({ kind }) => kind !== 'actions' && kind !== 'numeric');
  function stackedClassOf(column: Column<Row>): string | undefined {
    if (props.keepsColumnsOnPhone) return undefined;
    if (column.kind === 'actions') return column === columns[0] ? undefined : stacked.actions;
    return column === titleColumn ? stacked.title : stacked.field;
  }

  function cellOf(column: Column<Row>, content: ReactNode, extra?: string): ReactNode {
    const className = classOf(column, mergeClasses(extra, stackedClassOf(column)));
    // The ref is a new function each time, so that it runs again when the content changes.
    return (
      <td key={column.id} className={className} data-column-name={column.header}>
        <div ref={(element) => markLongWord(element)}>{content}</div>
      </td>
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
          {columns.map((column) => cellOf(column, column.cell(row)))}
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
        <table className={mergeClasses(styles.table, !props.keepsColumnsOnPhone && stacked.table)} aria-label={label}>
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
                {columns.map((column) => cellOf(column, column.footer, styles.footer))}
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
