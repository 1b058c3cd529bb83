import { readTable } from '../../foundation/spreadsheets/read-table.ts';
import { failedReading, type TableChoices, type TableReading } from '../../foundation/spreadsheets/reading.ts';
import { countOf } from '../../foundation/text/words.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { type CellContext, type CellEdit, type CellName, CELLS, setCells } from './cells.ts';
import type { Command } from './commands.ts';

export interface CellPaste {
  cells: readonly string[][];
  /** The columns from the cursor rightwards. */
  names: readonly CellName[];
  /** The lines from the cursor down, or the ticked ones. Support is passed over. */
  lines: readonly QuoteLine[];
  /** Whether a single row is repeated over all of those lines. */
  repeats: boolean;
}

/** Reads a block of figures into existing lines. A blank clears its cell. The commands hold only if there are no errors. */
export function pasteCells(
  paste: CellPaste,
  context: CellContext & { currency: string },
  choices?: TableChoices,
): [TableReading<unknown>, Command[]] {
  const { cells, repeats } = paste;
  const lines = paste.lines.filter(({ parent_id }) => parent_id === undefined);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  if (cells.length > lines.length || width > paste.names.length) {
    const room = `${countOf(lines.length, 'line')} and ${countOf(paste.names.length, 'column')}`;
    return [
      failedReading(
        `The pasted cells have ${countOf(cells.length, 'row')} and ${countOf(width, 'column')}, and there is room for ${room}.`,
      ),
      [],
    ];
  }
  const names = paste.names.slice(0, width);
  const rows = cells.map((row, index) => ({ number: index + 1, cells: row })).filter((row) => row.cells.some(Boolean));
  const columns = Object.fromEntries(names.map((name) => [name, CELLS[name]]));
  const reading = readTable([{ name: 'Pasted', rows }], columns, {
    choices,
    withoutHeader: names,
    currency: context.currency,
  });
  const read = new Map(reading.rows.map(({ row, values }) => [row, values]));
  const isRepeated = repeats && cells.length === 1;
  const edits = lines.slice(0, isRepeated ? undefined : cells.length).map((line, index): CellEdit => {
    const values = read.get(isRepeated ? 1 : index + 1);
    return [line, Object.fromEntries(names.map((name) => [name, values?.[name] ?? null]))];
  });
  return [{ ...reading, notes: [], layout: undefined }, setCells(edits, context)];
}
