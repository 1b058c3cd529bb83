import { listOf } from '../text/words.ts';
import type { TableColumns } from './columns.ts';
import { conventionsChosen, conventionsShown, type PlacedColumn } from './conventions.ts';
import { currencyOfMark } from './currency-marks.ts';
import { currencyInHeader } from './find-header.ts';
import { readCell } from './read-cell.ts';
import { readNumber } from './read-number.ts';
import { cellError, quoted, type TableChoices, type TableReading } from './reading.ts';
import { columnLetter, type SheetRow, textOf } from './sheet.ts';

export type Values = Record<string, string | number | boolean>;

export interface Layout {
  columns: TableColumns;
  placed: PlacedColumn[];
  header?: SheetRow;
  /** In separated text, a row with more cells than this has had a value split in two. */
  width?: number;
}

/** Reads the rows under a header. `expectedCurrency` is that of amounts in a table without a currency column. */
export function readRows(
  rows: readonly SheetRow[],
  { columns, placed, header, width = Infinity }: Layout,
  choices: TableChoices,
  expectedCurrency?: string,
): TableReading<Values> {
  const letters = Object.fromEntries(placed.map(({ key, place }) => [key, columnLetter(place)]));
  const reading: TableReading<Values> = { rows: [], errors: [], questions: [], letters, notes: [] };
  const shown = conventionsShown(rows, placed);
  const chosen = conventionsChosen(choices);
  const [currencyKey, currencyColumn] = Object.entries(columns).find(([, { type }]) => type === 'currency') ?? [];
  const amounts = placed.filter(({ type }) => type === 'money');
  const statedCurrencies = new Map(
    amounts.map(({ key, place }) => [key, currencyInHeader(textOf(header?.cells[place]))]),
  );
  const currencyFirst = placed.toSorted(
    (left, right) => Number(right.key === currencyKey) - Number(left.key === currencyKey),
  );

  function currencyOfAmounts({ cells }: SheetRow): string | undefined {
    const marks = amounts.map(({ place }) => readNumber(textOf(cells[place]))?.unit ?? '');
    return [...marks.map(currencyOfMark), ...statedCurrencies.values()].find(Boolean);
  }

  function readRow(row: SheetRow): Values {
    const values: Values = {};
    const refuse = (key: string, message: string, question?: string): void => {
      reading.errors.push({ ...cellError(reading, row.number, key, message), question });
    };
    if (currencyKey && !textOf(row.cells[placed.find(({ key }) => key === currencyKey)?.place ?? -1])) {
      const currency = currencyOfAmounts(row);
      if (currency) values[currencyKey] = currency;
      else if (currencyColumn?.required) refuse(currencyKey, `${currencyColumn.label} is missing.`);
    }
    for (const column of currencyFirst) {
      const { key, label } = column;
      const cell = row.cells[column.place];
      if (!cell) {
        if (column.required === true && key !== currencyKey) refuse(key, `${label} is missing.`);
        continue;
      }
      const currency = (currencyKey && values[currencyKey]?.toString()) ?? expectedCurrency;
      const stated = statedCurrencies.get(key);
      if (stated && currency && stated !== currency) {
        refuse(key, `${label} ${quoted(textOf(cell))} is not in ${currency}: its header says ${stated}.`);
        continue;
      }
      const read = readCell(cell, column, shown, currency);
      if ('fault' in read) refuse(key, read.fault);
      else if ('value' in read) values[key] = read.value;
      else {
        const { convention: name, options } = read;
        const meanings = listOf(
          options.map(({ shown }) => shown),
          'or',
        );
        const doubt = `${quoted(textOf(cell))} in cell ${letters[key]}${row.number} can mean ${meanings}.`;
        if (!reading.questions.some((question) => question.name === name)) {
          const labelled = options.map(({ value, label, shown }) => ({ value, label: `${label}: ${shown}` }));
          reading.questions.push({ name, message: `${doubt} Which is meant?`, options: labelled });
        }
        const meant = options.find(({ value }) => value === chosen[name]);
        if (meant) values[key] = meant.reading;
        else refuse(key, `${label} ${doubt}`, name);
      }
    }
    return values;
  }

  for (const row of rows) {
    if (row.cells.length > width && row.cells.slice(width).some(Boolean)) {
      const message = `The row has ${row.cells.length} cells and the header ${width}. A value that holds the separator needs quotation marks.`;
      reading.errors.push({ row: row.number, column: null, cell: null, message });
      continue;
    }
    const errorsBefore = reading.errors.length;
    const values = readRow(row);
    if (reading.errors.length === errorsBefore) reading.rows.push({ row: row.number, values });
  }
  return reading;
}
