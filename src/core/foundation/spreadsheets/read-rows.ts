import { CURRENCY_CODES } from '../money/currencies.ts';
import { listOf } from '../text/words.ts';
import type { TableColumns } from './columns.ts';
import { conventionsChosen, conventionsShown, type PlacedColumn } from './conventions.ts';
import { currencyOfMark } from './currency-marks.ts';
import { currencyInHeader } from './find-header.ts';
import { amountForOne } from './pack-sizes.ts';
import { readCell } from './read-cell.ts';
import { readNumber } from './read-number.ts';
import { type CellError, cellError, fileError, quoted, type TableChoices, type TableReading } from './reading.ts';
import { amountTextOf, type Cell, columnLetter, type SheetRow, textOf } from './sheet.ts';

export type Values = Record<string, string | number | boolean>;

type Outcome = { value: Values[string] } | { fault: string; question?: string };

export interface RowShape {
  columns: TableColumns;
  placed: PlacedColumn[];
  header?: SheetRow;
  /** In separated text, a row with more cells than this has had a value split in two. */
  width?: number;
  /** What each column's amounts are divided by, where they are for several units. */
  packSizes: ReadonlyMap<string, number>;
}

const CURRENCY_QUESTION = {
  name: 'currency',
  message: 'The table does not say which currency its amounts are in.',
  options: CURRENCY_CODES.map((code) => ({ value: code, label: code })),
};

/** Reads the rows under a header. `expectedCurrency` is that of amounts in a table without a currency column. */
export function readRows(
  rows: readonly SheetRow[],
  { columns, placed, header, width = Infinity, packSizes }: RowShape,
  choices: TableChoices,
  expectedCurrency?: string,
): TableReading<Values> {
  const letters = Object.fromEntries(placed.map(({ key, place }) => [key, columnLetter(place)]));
  const reading: TableReading<Values> = { rows: [], errors: [], questions: [], letters, notes: [] };
  const shown = conventionsShown(rows, placed);
  const chosen = conventionsChosen(choices);
  const [currencyKey, currencyColumn] = Object.entries(columns).find(([, { type }]) => type === 'currency') ?? [];
  const currencyPlace = placed.find(({ key }) => key === currencyKey)?.place;
  const chosenCurrency = currencyOfMark(choices.currency ?? '');
  const amounts = placed.filter(({ type }) => type === 'money');
  const statedCurrencies = new Map(
    amounts.map(({ key, place }) => [key, currencyInHeader(textOf(header?.cells[place]))]),
  );
  const currencyFirst = placed.toSorted(
    (left, right) => Number(right.key === currencyKey) - Number(left.key === currencyKey),
  );
  let lacksCurrency = false;

  function currencyOfAmounts({ cells }: SheetRow): string | undefined {
    const marks = amounts.map(({ place }) => readNumber(amountTextOf(cells[place]))?.unit ?? '');
    return [...marks.map(currencyOfMark), ...statedCurrencies.values()].find(Boolean);
  }

  function readValue(cell: Cell, column: PlacedColumn, row: number, currency?: string): Outcome {
    const { key, label } = column;
    const stated = statedCurrencies.get(key);
    if (stated && currency && stated !== currency) {
      return { fault: `${label} ${quoted(textOf(cell))} is not in ${currency}: its header says ${stated}.` };
    }
    const read = readCell(cell, column, shown, currency);
    if (!('convention' in read)) return read;
    const { convention: name, options } = read;
    const meanings = options.map(({ shown }) => shown);
    const doubt = `${quoted(textOf(cell))} in cell ${letters[key]}${row} can mean ${listOf(meanings, 'or')}.`;
    if (!column.lenient && !reading.questions.some((question) => question.name === name)) {
      const labelled = options.map(({ value, label, shown }) => ({ value, label: `${label}: ${shown}` }));
      reading.questions.push({ name, message: `${doubt} Which is meant?`, options: labelled });
    }
    const meant = options.find(({ value }) => value === chosen[name]);
    return meant ? { value: meant.reading } : { fault: `${label} ${doubt}`, question: name };
  }

  function forOne(read: Outcome, { key, label }: PlacedColumn): Outcome {
    const size = packSizes.get(key);
    if (!size || 'fault' in read) return read;
    const value = amountForOne(String(read.value), size);
    return value ? { value } : { fault: `${label} ${read.value} divided by ${size} has more than 4 decimals.` };
  }

  function readRow(row: SheetRow): void {
    const { number, cells } = row;
    const values: Values = {};
    const errors: CellError[] = [];
    const faults: CellError[] = [];
    if (currencyKey && !cells[currencyPlace ?? -1]) {
      const hasAmount = amounts.some(({ place }) => cells[place]);
      const isNeeded = currencyColumn?.required === true || (currencyColumn?.required === 'header' && hasAmount);
      const currency = (isNeeded || hasAmount ? chosenCurrency : undefined) ?? currencyOfAmounts(row);
      if (currency) values[currencyKey] = currency;
      else if (isNeeded && currencyPlace === undefined) return void (lacksCurrency = true);
      else if (isNeeded) errors.push(cellError(reading, number, currencyKey, `${currencyColumn.label} is missing.`));
    }
    for (const column of currencyFirst) {
      const { key, label, place, required, lenient } = column;
      const cell = cells[place];
      if (cell) {
        const currency = (currencyKey && values[currencyKey]?.toString()) ?? expectedCurrency;
        const read = forOne(readValue(cell, column, number, currency), column);
        if ('value' in read) values[key] = read.value;
        else
          (lenient ? faults : errors).push({ ...cellError(reading, number, key, read.fault), question: read.question });
      } else if (required === true && key !== currencyKey) {
        errors.push(cellError(reading, number, key, `${label} is missing.`));
      }
    }
    if (errors.length > 0) reading.errors.push(...errors);
    else reading.rows.push(faults.length > 0 ? { row: number, values, faults } : { row: number, values });
  }

  for (const row of rows) {
    if (row.cells.length > width && row.cells.slice(width).some(Boolean)) {
      const message = `The row has ${row.cells.length} cells and the header ${width}. A value that holds the separator needs quotation marks.`;
      reading.errors.push({ row: row.number, column: null, cell: null, message });
    } else readRow(row);
  }
  if (lacksCurrency) {
    reading.questions.push(CURRENCY_QUESTION);
    reading.errors.unshift(fileError(CURRENCY_QUESTION.message, CURRENCY_QUESTION.name));
  }
  return reading;
}
