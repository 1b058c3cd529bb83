import { AppError } from '../../../core/foundation/api/errors.ts';
import type { RowValues, TableColumns } from '../../../core/foundation/spreadsheets/columns.ts';
import { openTextFile } from '../../../core/foundation/spreadsheets/open-text-file.ts';
import { type ReadOptions, readTable } from '../../../core/foundation/spreadsheets/read-table.ts';
import { failedReading, type TableReading } from '../../../core/foundation/spreadsheets/reading.ts';
import { isWorkbook } from '../../../core/foundation/spreadsheets/sheet.ts';

/** Reads a CSV or XLSX file on this thread, so call it from a worker. */
export async function readTableBytes<Columns extends TableColumns>(
  bytes: Uint8Array,
  columns: Columns,
  options: ReadOptions = {},
): Promise<TableReading<RowValues<Columns>>> {
  try {
    const source = isWorkbook(bytes)
      ? await (await import('./read-workbook.ts')).readWorkbook(bytes, options.mostRows)
      : openTextFile(bytes);
    return readTable(source, columns, options);
  } catch (error) {
    if (error instanceof AppError) return failedReading(error.message);
    throw error;
  }
}
