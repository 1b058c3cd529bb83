import * as z from 'zod';
import { optionSchema } from '../api/schemas.ts';

/** Answers to a reading's questions by their names, and the columns, `currency` and `encoding` that the user chose. */
export const tableChoicesSchema = z.record(z.string().max(100), z.string().max(200));
export type TableChoices = z.infer<typeof tableChoicesSchema>;

/** The name of the choice that holds a column's letter, or `NOT_READ`. */
export const columnChoice = (key: string): string => `column_${key}`;
export const isColumnChoice = (name: string): boolean => name.startsWith(columnChoice(''));
export const NOT_READ = 'none';

export const cellErrorSchema = z.object({
  /** As a spreadsheet numbers it. Null when the whole file is at fault. */
  row: z.int().nullable(),
  /** The column's key. */
  column: z.string().nullable(),
  /** Such as "D7". */
  cell: z.string().nullable(),
  message: z.string(),
  /** The name of the question whose answer would settle it. */
  question: z.string().optional(),
});
export type CellError = z.infer<typeof cellErrorSchema>;

/** Something that the table does not settle. It is still listed once it has an answer, so that this can be changed. */
export const tableQuestionSchema = z.object({
  name: z.string(),
  message: z.string(),
  options: z.array(optionSchema),
});
export type TableQuestion = z.infer<typeof tableQuestionSchema>;

/** How a table was read, so that the user can check and change it. */
export const tableLayoutSchema = z.object({
  /** Each value that the import can read, with the letter of the column that it was read from. */
  columns: z.array(
    z.object({ key: z.string(), label: z.string(), is_required: z.boolean(), letter: z.string().nullable() }),
  ),
  /** The table's own columns. */
  sources: z.array(z.object({ letter: z.string(), title: z.string(), sample: z.string() })),
  /** Whether a currency can be chosen for the whole table. */
  has_currency: z.boolean(),
  /** For a text file. The sample is a cell whose letters depend on the encoding, if there is one. */
  encoding: z.object({ name: z.string(), sample: z.string() }).optional(),
});
export type TableLayout = z.infer<typeof tableLayoutSchema>;

export interface TableReading<Values> {
  /** The rows without an error. `faults` are those of lenient columns, whose values are then missing. */
  rows: { row: number; values: Values; faults?: CellError[] }[];
  /** An unanswered question has its errors too, so a reading without errors is complete. */
  errors: CellError[];
  questions: TableQuestion[];
  /** The letter of each column that was found, by its key. */
  letters: Record<string, string>;
  /** What was passed over, in words. */
  notes: string[];
  /** Missing when the table could not be opened. */
  layout?: TableLayout;
}

export function fileError(message: string, question?: string): CellError {
  return { row: null, column: null, cell: null, message, question };
}

export function failedReading<Values>(message: string): TableReading<Values> {
  return { rows: [], errors: [fileError(message)], questions: [], letters: {}, notes: [] };
}

/** For a fault that the caller finds in a row, such as an unknown SKU. */
export function cellError(
  { letters }: Pick<TableReading<unknown>, 'letters'>,
  row: number,
  column: string,
  message: string,
): CellError {
  const letter = letters[column];
  return { row, column, cell: letter ? `${letter}${row}` : null, message };
}

export function byRow(left: CellError, right: CellError): number {
  return (left.row ?? 0) - (right.row ?? 0);
}

/** Where an error is, in words. */
export function placeOf({ row, cell }: CellError): string {
  return cell ? `Cell ${cell}` : row === null ? 'File' : `Row ${row}`;
}

export function shortened(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60).replace(/\p{Surrogate}$/u, '')}…` : text;
}

/** A cell's text in a message. */
export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}
