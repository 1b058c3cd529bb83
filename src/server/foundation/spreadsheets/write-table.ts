import type { FileContent } from '../../../core/foundation/api/operation.ts';
import type { TableExport } from '../../../core/foundation/spreadsheets/table-export.ts';
import type { Context } from '../platform/context.ts';
import type writeTableTask from './write-table.worker.ts';

/** Writes a CSV or XLSX file in a worker. Numbers stay numbers, and text never becomes a formula. */
export function writeTable(ctx: Context, { name, format, columns, rows }: TableExport): Promise<FileContent> {
  const plainColumns = columns.map(({ label, type }) => ({ label, type }));
  return ctx.workers.run<typeof writeTableTask>('write-table', { name, format, columns: plainColumns, rows });
}
