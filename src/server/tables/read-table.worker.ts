import type { TableColumns } from '../../core/tables/columns.ts';
import type { ReadOptions } from '../../core/tables/read-table.ts';
import { defineTask } from '../platform/task.ts';
import { readTableBytes } from './read-table-bytes.ts';

export default defineTask((input: { bytes: Uint8Array; columns: TableColumns; options: ReadOptions }) =>
  readTableBytes(input.bytes, input.columns, input.options),
);
