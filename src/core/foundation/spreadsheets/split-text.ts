import Papa from 'papaparse';
import { AppError } from '../api/errors.ts';
import { cleanText } from './clean-text.ts';
import { MAX_TABLE_COLUMNS, MAX_TITLE_ROWS, type SheetRow, tooManyRows } from './sheet.ts';

/** In order of preference: a comma is the likeliest to be part of a value. */
export const SEPARATORS = ['\t', ';', '|', ','] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Enough of a text to find its header in. */
const OPENING_LENGTH = 50_000;

function split(text: string, separator: Separator, take: (row: SheetRow, isBroken: boolean) => void): void {
  const spacedQuote = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  let number = 0;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(spacedQuote, '$1$2'), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits every line before it hands over the first.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      const cells = data.slice(0, MAX_TABLE_COLUMNS).map(cleanText);
      if (cells.some(Boolean)) take({ number, cells }, errors.length > 0);
    },
  });
}

export function splitOpening(text: string, separator: Separator): SheetRow[] {
  const rows: SheetRow[] = [];
  split(text.slice(0, OPENING_LENGTH), separator, (row) => rows.push(row));
  return rows.slice(0, MAX_TITLE_ROWS);
}

/** Stops as soon as there are too many rows. */
export function splitText(text: string, separator: Separator, mostRows: number): SheetRow[] {
  const rows: SheetRow[] = [];
  split(text, separator, (row, isBroken) => {
    if (isBroken) {
      throw new AppError(
        'VALIDATION',
        `Row ${row.number} has a quotation mark that is not closed at the end of its cell. Remove it, or double it.`,
      );
    }
    if (rows.push(row) > mostRows + MAX_TITLE_ROWS) throw tooManyRows(mostRows);
  });
  return rows;
}
