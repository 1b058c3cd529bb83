import { listOf } from '../text/words.ts';
import type { TableColumns } from './columns.ts';
import type { PlacedColumn } from './conventions.ts';
import type { Header } from './find-header.ts';
import { type CellError, quoted, type TableChoices, type TableQuestion } from './reading.ts';
import { columnLetter, textOf } from './sheet.ts';

export interface Placement {
  placed: PlacedColumn[];
  errors: CellError[];
  questions: TableQuestion[];
  notes: string[];
}

/** Finds each column under the header. One that is named twice, or is required and not named at all, is asked about. */
export function placeColumns({ row, places }: Header, columns: TableColumns, choices: TableChoices): Placement {
  const placement: Placement = { placed: [], errors: [], questions: [], notes: [] };
  const titleAt = (place: number): string => quoted(textOf(row.cells[place]));
  const titled = [...row.cells.keys()].filter((place) => textOf(row.cells[place]));
  const named = new Set([...places.values()].flat());

  for (const [key, column] of Object.entries(columns)) {
    const found = places.get(key) ?? [];
    const [closest] = found;
    if (closest !== undefined && (found.length === 1 || column.type === 'text')) {
      placement.placed.push({ ...column, key, place: closest });
      continue;
    }
    // A currency can come from the amounts instead.
    if (closest === undefined && (!column.required || column.type === 'currency')) continue;

    const name = `column_${key}`;
    const offered = closest === undefined ? titled.filter((place) => !named.has(place)) : found;
    const options = offered.map((place) => ({
      value: columnLetter(place),
      label: `${titleAt(place)}, column ${columnLetter(place)}`,
    }));
    const question = options.length > 0 ? name : undefined;
    if (question) placement.questions.push({ name, message: `Which column holds "${column.label}"?`, options });
    const place = offered.find((place) => columnLetter(place) === choices[name]?.toUpperCase());
    const message =
      closest === undefined
        ? `The header has no "${column.label}" column.`
        : `"${column.label}" could be ${listOf(
            options.map(({ label }) => label),
            'or',
          )}.`;
    if (place === undefined) placement.errors.push({ row: row.number, column: key, cell: null, message, question });
    else placement.placed.push({ ...column, key, place });
  }

  const unread = titled.filter((place) => !placement.placed.some((column) => column.place === place));
  if (unread.length > 0) placement.notes.push(`Columns that are not read: ${listOf(unread.map(titleAt))}.`);
  return placement;
}
