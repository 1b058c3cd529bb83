import type { Option } from '../api/schemas.ts';
import { compareDecimals } from '../money/decimal.ts';
import { MAX_UNITS } from '../money/quantity.ts';
import { formatCount, listOf } from '../text/words.ts';
import { formatDate } from '../time/format.ts';
import { keywordOf, narrowed } from './clean-text.ts';
import type { TableColumn } from './columns.ts';
import type { Conventions } from './conventions.ts';
import { currencyOfMark } from './currency-marks.ts';
import { type AmountKind, readAmount } from './read-amount.ts';
import { readDate } from './read-date.ts';
import { quoted } from './reading.ts';
import { amountTextOf, type Cell, textOf } from './sheet.ts';

export type CellReading =
  | { value: string | number | boolean }
  | { fault: string }
  /**
   * The cell can be read in two ways. Each option is a convention, with the value that the cell would have under it.
   */
  | { convention: keyof Conventions; options: (Option & { reading: string; shown: string })[] };

/** `currency` is the row's, where that is known. */
type Reader = (cell: Cell, column: TableColumn, shown: Conventions, currency?: string) => CellReading;

const SPREADSHEET_ERROR = /^#(N\/A|NV|REF!|BEZUG!|VALUE!|WERT!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|#+)$/;
const YES = ['yes', 'y', 'true', '1', 'x', 'ja', 'wahr', 'oui', 'vrai', 'si'];
const NO = ['no', 'n', 'false', '0', 'nein', 'falsch', 'non', 'faux'];

function rangeFault(value: string, { type, max = MAX_UNITS, isSigned }: TableColumn): string | undefined {
  const [whole = '', fraction = ''] = value.replace(/^-/, '').split('.');
  if (value.startsWith('-') && !isSigned) return 'is below zero.';
  if (type === 'whole') return Number(whole) > max ? `is more than ${formatCount(max)}.` : undefined;
  if (fraction.length > 4) return 'has more than 4 decimals. Round it.';
  if (type === 'percent') return compareDecimals(value, '100') > 0 ? 'is more than 100%.' : undefined;
  return whole.length > 15 ? 'is too large.' : undefined;
}

const readFigure =
  (kind: AmountKind): Reader =>
  (cell, column, shown, currency) => {
    const text = kind === 'money' ? amountTextOf(cell) : textOf(cell);
    const reading = readAmount(text, kind, currency, typeof cell === 'string' ? shown.decimal_mark : 'point');
    if ('fault' in reading) return reading;
    const fault = rangeFault('value' in reading ? reading.value : reading.point, column);
    if (fault) return { fault };
    if ('value' in reading) return { value: kind === 'whole' ? Number(reading.value) : reading.value };
    const { point, comma } = reading;
    return {
      convention: 'decimal_mark',
      options: [
        { value: 'point', label: 'Decimal point, as in 1,234.50', reading: point, shown: point },
        { value: 'comma', label: 'Decimal comma, as in 1.234,50', reading: comma, shown: comma },
      ],
    };
  };

const readDay: Reader = (cell, _column, shown) => {
  const { dmy, mdy, isDotted } = readDate(textOf(cell));
  if (!dmy || !mdy || dmy === mdy) {
    const value = dmy ?? mdy;
    return value ? { value } : { fault: 'is not a date that exists. Write it like 2027-04-15.' };
  }
  const order = shown.date_order ?? (isDotted ? 'dmy' : undefined);
  if (order) return { value: order === 'dmy' ? dmy : mdy };
  return {
    convention: 'date_order',
    options: [
      { value: 'dmy', label: 'Day first', reading: dmy, shown: formatDate(dmy) },
      { value: 'mdy', label: 'Month first', reading: mdy, shown: formatDate(mdy) },
    ],
  };
};

function withinLength(value: string, { max = 200 }: TableColumn): CellReading {
  return value.length > max ? { fault: `is longer than ${formatCount(max)} characters.` } : { value };
}

const READERS: Record<TableColumn['type'], Reader> = {
  // An apostrophe before a formula sign is the guard that an export puts there.
  text: (cell, column) => withinLength(textOf(cell).replace(/^'(?='*[=+\-@])/, ''), column),
  sku(cell, column) {
    const sku = narrowed(textOf(cell)).replace(/^="(.+)"$|^'(.+)$/, '$1$2');
    if (/^\d([.,]\d+)?E\+\d+$/.test(sku)) return { fault: 'was rounded by a spreadsheet. Format the column as text.' };
    return withinLength(sku.replace(/[‐-–−]/g, '-'), column);
  },
  money: readFigure('money'),
  percent: readFigure('percent'),
  whole: readFigure('whole'),
  date: readDay,
  currency(cell) {
    const value = currencyOfMark(narrowed(textOf(cell)));
    return value ? { value } : { fault: 'does not name one currency. Use a code such as USD or EUR.' };
  },
  boolean(cell) {
    const word = keywordOf(textOf(cell));
    return YES.includes(word) || NO.includes(word) ? { value: YES.includes(word) } : { fault: 'is not Yes or No.' };
  },
  choice(cell, { labels = {} }) {
    const word = keywordOf(textOf(cell));
    const [value] = Object.entries(labels).find((names) => names.some((name) => keywordOf(name) === word)) ?? [];
    return value ? { value } : { fault: `is not ${listOf(Object.values(labels), 'or')}.` };
  },
};

/** Reads a cell that is not empty. A fault is a whole sentence that quotes the cell. */
export const readCell: Reader = (cell, column, shown, currency) => {
  const text = column.type === 'money' ? amountTextOf(cell) : textOf(cell);
  const reading = SPREADSHEET_ERROR.test(text)
    ? { fault: 'is a spreadsheet error.' }
    : READERS[column.type](cell, column, shown, currency);
  return 'fault' in reading ? { fault: `${column.label} ${quoted(text)} ${reading.fault}` } : reading;
};
