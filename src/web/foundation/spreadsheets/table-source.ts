import { UPLOAD_LIMIT_KB, uploadTooLarge } from '../../../core/foundation/api/operation.ts';
import { readWorkbookCells } from '../../../core/foundation/spreadsheets/operations.ts';
import type { TableSource } from '../../../core/foundation/spreadsheets/read-table.ts';
import { isWorkbook } from '../../../core/foundation/spreadsheets/sheet.ts';
import { upload } from '../api/client.ts';

/** For a file input's `accept`. */
export const TABLE_FILES = '.csv,.tsv,.txt,.xlsx';

/** A chosen file, ready for `readTable`. A workbook is unpacked by the server. */
export async function loadTableSource(file: File): Promise<TableSource> {
  if (file.size > UPLOAD_LIMIT_KB * 1024) throw uploadTooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook(bytes)) return upload(readWorkbookCells, {}, file);
  const { openTextFile } = await import('../../../core/foundation/spreadsheets/open-text-file.ts');
  return openTextFile(bytes);
}
