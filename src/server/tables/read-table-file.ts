import type { FileContent } from '../../core/api/operation.ts';
import type { RowValues, TableColumns } from '../../core/tables/columns.ts';
import type { ReadOptions } from '../../core/tables/read-table.ts';
import type { TableReading } from '../../core/tables/reading.ts';
import type { Context } from '../platform/context.ts';
import type readTableTask from './read-table.worker.ts';

/** Reads an uploaded CSV or XLSX file in a worker. Call it outside any transaction. */
export async function readTableFile<Columns extends TableColumns>(
  ctx: Context,
  { bytes }: Pick<FileContent, 'bytes'>,
  columns: Columns,
  options: ReadOptions = {},
): Promise<TableReading<RowValues<Columns>>> {
  const reading = await ctx.workers.run<typeof readTableTask>('read-table', { bytes, columns, options });
  return reading as TableReading<RowValues<Columns>>;
}
