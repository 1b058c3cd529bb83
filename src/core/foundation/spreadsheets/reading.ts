import * as z from 'zod';
import { optionSchema } from '../api/schemas.ts';

/** Answers to a reading's questions, by the question's name. */
export const tableChoicesSchema = z.record(z.string().max(100), z.string().max(200));
export type TableChoices = z.infer<typeof tableChoicesSchema>;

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

export interface TableReading<Values> {
  /** The rows without an error. */
  rows: { row: number; values: Values }[];
  /** An unanswered question has its errors too, so a reading without errors is complete. */
  errors: CellError[];
  questions: TableQuestion[];
  /** The letter of each column that was found, by its key. */
  letters: Record<string, string>;
  /** What was passed over, in words. */
  notes: string[];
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

/** A cell's text in a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).replace(/\p{Surrogate}$/u, '')}…` : text}"`;
}
