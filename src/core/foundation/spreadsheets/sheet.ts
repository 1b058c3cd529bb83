import * as z from 'zod';
import { AppError } from '../api/errors.ts';
import { formatCount } from '../text/words.ts';

export const MAX_TABLE_ROWS = 100_000;
export const MAX_TABLE_COLUMNS = 256;
/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50;

/** Text, or what a workbook stores as a number or a date. Its `text` then has a decimal point, or is `YYYY-MM-DD`. */
const cellSchema = z.union([
  z.string(),
  z.object({
    kind: z.enum(['number', 'percent', 'date']),
    text: z.string(),
    /** The number as the workbook rounds it for display, where that differs. */
    shown: z.string().optional(),
    /** The currency's symbol or code, from the cell's format. */
    currency: z.string().optional(),
  }),
]);
export type Cell = z.infer<typeof cellSchema>;

/** Blank rows are left out, so each row has the number that a spreadsheet shows beside it. */
export const sheetSchema = z.object({
  name: z.string(),
  rows: z.array(
    z.object({
      number: z.int(),
      cells: z.array(cellSchema),
      is_hidden: z.boolean().optional(),
      /** One of its cells spans several columns, as a heading does. */
      is_merged: z.boolean().optional(),
    }),
  ),
});
export type Sheet = z.infer<typeof sheetSchema>;
export type SheetRow = Sheet['rows'][number];

export function textOf(cell: Cell | undefined): string {
  if (typeof cell !== 'object') return cell ?? '';
  return cell.kind === 'percent' ? `${cell.text}%` : cell.text;
}

/** The text of a cell that is read as money, with the currency that its format shows. */
export function amountTextOf(cell: Cell | undefined): string {
  return typeof cell === 'object' && cell.currency ? `${cell.text} ${cell.currency}` : textOf(cell);
}

/** 0 is "A", and 26 is "AA". */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));
}

/** Tells by the content, since names and content types are often wrong. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, index) => bytes[index] === byte);
}

export function tooManyRows(mostRows: number): AppError {
  return new AppError('TOO_LARGE', `The table has more than ${formatCount(mostRows)} rows. Split it into parts.`);
}
