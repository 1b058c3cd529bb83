import type { FileContent } from '../../../core/foundation/api/operation.ts';
import type { GridColumn } from '../../../core/foundation/grids/grid.ts';
import { type Context, today } from '../platform/context.ts';
import { writeTable } from '../spreadsheets/write-table.ts';

const CELL_TYPES = { decimal: 'number', count: 'number', date: 'date', instant: 'date' } as const;

export function exportRows<Row>(
  ctx: Context,
  module: string,
  format: 'csv' | 'xlsx',
  columns: readonly GridColumn<Row>[],
  rows: readonly Row[],
): Promise<FileContent> {
  const cellOf = ({ value, type }: GridColumn<Row>, row: Row): string | number | null => {
    const cell = value(row);
    return type === 'instant' && cell !== null ? String(cell).slice(0, 10) : cell;
  };
  return writeTable(ctx, {
    name: `${module}-${today(ctx)}`,
    format,
    columns: columns.map(({ header, type }) => ({ label: header, type: type && CELL_TYPES[type] })),
    rows: rows.map((row) => columns.map((column) => cellOf(column, row))),
  });
}
