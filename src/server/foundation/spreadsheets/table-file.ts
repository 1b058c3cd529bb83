import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { FileContent } from '../../../core/foundation/api/operation.ts';
import {
  type ExportColumn,
  exportText,
  type ExportValue,
  isExportNumber,
  type TableExport,
  toCsv,
} from '../../../core/foundation/spreadsheets/table-export.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';

/** A spreadsheet would round a longer number, so that stays text. */
const MAX_DIGITS = 15;
const ROWS_MEASURED = 200;

function xlsxCell(value: ExportValue, column: ExportColumn): Cell {
  const text = exportText(value);
  if (text === '') return null;
  if (column.type === 'date' && isIsoDate(text)) return { type: Date, value: new Date(text), format: 'yyyy-mm-dd' };
  if (isExportNumber(text, column) && text.replace(/\D/g, '').length <= MAX_DIGITS) {
    const decimals = text.split('.')[1]?.replace(/\d/g, '0');
    return { type: Number, value: Number(text), format: decimals ? `#,##0.${decimals}` : '#,##0' };
  }
  // Formatted as text, so that editing the cell keeps leading zeros and starts no formula.
  return { type: String, value: text, format: '@' };
}

function toXlsx({ columns, rows }: TableExport): Promise<Buffer> {
  const header = columns.map(({ label }): Cell => ({ type: String, value: label, fontWeight: 'bold' }));
  const cells = rows.map((row) => columns.map((column, place) => xlsxCell(row[place], column)));
  const widths = columns.map(({ label }, place) => {
    const lengths = rows.slice(0, ROWS_MEASURED).map((row) => exportText(row[place]).length);
    return { width: Math.min(50, Math.max(label.length, ...lengths) + 4) };
  });
  return writeXlsxFile([header, ...cells], { columns: widths, stickyRowsCount: 1 }).toBuffer();
}

/** Writes on this thread. A request uses `writeTable` instead. */
export async function tableFile(table: TableExport): Promise<FileContent> {
  const name = `${table.name}.${table.format}`;
  if (table.format === 'csv') {
    return { name, content_type: 'text/csv; charset=utf-8', bytes: new TextEncoder().encode(toCsv(table)) };
  }
  const content_type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return { name, content_type, bytes: await toXlsx(table) };
}
