import { countOf, listOfFirst } from '../text/words.ts';
import type { PlacedColumn } from './conventions.ts';
import { readNumber } from './read-number.ts';
import { quoted } from './reading.ts';
import { type Cell, columnLetter, type SheetRow, textOf } from './sheet.ts';

const TOTAL = /^((grand |sub-?)?totals?|sum|(zwischen|gesamt)?summe|gesamt|合計):?$/i;
const UNIT = /^[([]?[-–%\p{Sc}][)\]]?$/u;
const ASIDE = /^(```|#\s|sep=$)/;
/** Matches ordinary words and not a SKU: it needs some lower-case letters, and no digit or hyphen. */
const WORDS = /^(?=.*\p{Ll})[^\d_-]+$/u;
const MAX_NAMED = 10;

/** Names the first few in a note, and counts the rest. */
export function someOf(names: readonly string[]): string {
  return listOfFirst(names, MAX_NAMED);
}

/** A total, a row of units, a repeated header or a comment. */
export function isAside({ cells }: SheetRow, placed: readonly { place: number }[], header?: SheetRow): boolean {
  const texts = cells.filter(Boolean).map(textOf);
  const [first = '', ...rest] = texts;
  if (ASIDE.test(first) || (TOTAL.test(first) && rest.every(readNumber))) return true;
  if (texts.every((text) => UNIT.test(text))) return true;
  return placed.every(({ place }) => !cells[place] || cells[place] === header?.cells[place]);
}

/** A workbook's numbers are read as they are shown in a column where some have more decimals than an amount may. */
function takeAsShown(rows: SheetRow[], { place, label }: PlacedColumn, notes: string[]): SheetRow[] {
  const shownOf = (cell?: Cell): string | undefined => (typeof cell === 'object' ? cell.shown : undefined);
  const rounded = rows.filter(({ cells }) => shownOf(cells[place]));
  if (rounded.length === 0) return rows;
  const where = someOf(rounded.map(({ number }) => `${columnLetter(place)}${number}`));
  const isTooLong = rounded.some(({ cells }) => /\.\d{5}/.test(textOf(cells[place])));
  const outcome = isTooLong ? 'as it is shown' : 'with all of them';
  notes.push(`"${label}" has more decimals in ${where} than the workbook shows, and is read ${outcome}.`);
  if (!isTooLong) return rows;
  return rows.map((row) => {
    const cell = row.cells[place];
    if (typeof cell !== 'object' || !cell.shown) return row;
    return { ...row, cells: row.cells.with(place, { ...cell, text: cell.shown }) };
  });
}

/** Of the rows under a header, those that hold data, with notes on what was skipped or is easy to overlook. */
export function dataRows(
  rows: readonly SheetRow[],
  placed: readonly PlacedColumn[],
  header?: SheetRow,
): { data: SheetRow[]; notes: string[] } {
  const needsSeveralCells = placed.filter(({ required }) => required).length > 1;
  function isHeading({ cells, is_merged }: SheetRow): boolean {
    const [only, other] = cells.filter(Boolean);
    return typeof only === 'string' && !other && (is_merged === true || (needsSeveralCells && WORDS.test(only)));
  }
  // A row that is empty in every column that is read is as good as blank.
  const filled = rows.filter(({ cells }) => placed.some(({ place }) => cells[place]));
  const meant = filled.filter((row) => !isAside(row, placed, header));
  const headings = meant.filter(isHeading).map(({ cells }) => quoted(textOf(cells.find(Boolean))));
  let data = meant.filter((row) => !isHeading(row));
  const hidden = data.filter(({ is_hidden }) => is_hidden).map(({ number }) => String(number));

  const notes = [
    meant.length < filled.length &&
      `Skipped ${countOf(filled.length - meant.length, 'row')} of totals, units, comments or repeated headers.`,
    headings.length > 0 && `Skipped ${countOf(headings.length, 'heading')}: ${someOf(headings)}.`,
    hidden.length === 1 && `Row ${someOf(hidden)} is hidden in the workbook, and is read like the others.`,
    hidden.length > 1 && `Rows ${someOf(hidden)} are hidden in the workbook, and are read like the others.`,
  ].filter((note) => note !== false);
  for (const column of placed) {
    if (column.type === 'money' || column.type === 'percent') data = takeAsShown(data, column, notes);
  }
  return { data, notes };
}
