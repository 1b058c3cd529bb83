import Papa from 'papaparse';
import * as z from 'zod';

export const tableFormatSchema = z.enum(['csv', 'xlsx']);
export type TableFormat = z.infer<typeof tableFormatSchema>;

export type ExportValue = string | number | boolean | null | undefined;

export interface ExportColumn {
  label: string;
  /** A `number` is a decimal string or a whole number, and a `date` is `YYYY-MM-DD`. The default is text. */
  type?: 'text' | 'number' | 'date';
}

export interface TableExport {
  /** The file's name, without its extension. */
  name: string;
  format: TableFormat;
  columns: readonly ExportColumn[];
  rows: readonly (readonly ExportValue[])[];
}

export function exportText(value: ExportValue): string {
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value ?? '');
}

export function isExportNumber(text: string, column: ExportColumn | undefined): boolean {
  return column?.type === 'number' && /^-?\d+(\.\d+)?$/.test(text);
}

function csvCell(value: ExportValue, column?: ExportColumn): string {
  const text = exportText(value);
  // A fourth decimal keeps 1.125 from being read as 1,125.
  if (isExportNumber(text, column)) return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
  return /^'*[=+\-@]|^[\t\r\n]|^\s+[=+\-@]/.test(text) ? `'${text}` : text;
}

/**
 * UTF-8 with a byte-order mark, which Excel needs. Text that a spreadsheet would run as a formula gets an apostrophe.
 */
export function toCsv({ columns, rows }: Pick<TableExport, 'columns' | 'rows'>): string {
  const header = columns.map(({ label }) => csvCell(label));
  const lines = rows.map((row) => columns.map((column, place) => csvCell(row[place], column)));
  // Where the list separator is a semicolon or a tab, an unquoted one would start a new cell.
  return `\ufeff${Papa.unparse([header, ...lines], { quotes: (text: string) => /[;\t]/.test(text) })}\r\n`;
}
