import { type CellObject, utils } from '@e965/xlsx';
import { formatDecimal, parseDecimal, trimDecimal } from '../../../core/foundation/money/decimal.ts';
import { cleanText } from '../../../core/foundation/spreadsheets/clean-text.ts';
import { currenciesOfMark } from '../../../core/foundation/spreadsheets/currency-marks.ts';
import { dateOfSerial } from '../../../core/foundation/spreadsheets/read-date.ts';
import { shiftPoint } from '../../../core/foundation/spreadsheets/read-number.ts';
import type { Cell } from '../../../core/foundation/spreadsheets/sheet.ts';

const DAYS_FROM_1900_TO_1904 = 1462;

/** What a number format says about the meaning of its cells. */
interface Format {
  isPercent: boolean;
  isDate: boolean;
  /** "00000" shows the SKU 417 as 00417. */
  paddedLength: number;
  /** Missing where the format does not fix them. */
  decimals?: number;
  currency?: string;
}

function formatOf(code: string): Format {
  const [positive = ''] = code.slice(0, 255).replace(/[_*]./g, '').split(';');
  const pattern = positive.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  const mark = /\[\$([^\]-]+)/.exec(positive)?.[1] ?? positive.replace(/\[[^\]]*\]|["\\#0?.,()\s-]/g, '');
  const [isFixed, decimals = ''] = /^[^0#?]*[#,0]*0(?:\.([0#?]+))?[^0#?,E/]*$/.exec(pattern) ?? [];
  return {
    isPercent: pattern.includes('%'),
    isDate: /[dy]/i.test(pattern) && !/[0#]/.test(pattern),
    paddedLength: /^0+$/.test(pattern) ? pattern.length : 0,
    decimals: isFixed ? decimals.length : undefined,
    currency: currenciesOfMark(mark).length > 0 ? mark : undefined,
  };
}

/** A spreadsheet keeps 15 digits. What it stores beyond them is the noise of binary fractions. */
function decimalOf(number: number, shift: number): string {
  const [mantissa = '', exponent] = Math.abs(number).toExponential(14).split('e');
  return (number < 0 ? '-' : '') + shiftPoint(mantissa.slice(0, 1), mantissa.slice(2), Number(exponent) + shift);
}

/** The number as its format means it: 0.15 may be 15%, 46478 a date, and 13.75 an amount in euros. */
function numberCell(number: number, format: Format, countsFrom1904: boolean): Cell {
  const { isPercent, isDate, paddedLength, decimals, currency } = format;
  const date = isDate && dateOfSerial(number + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
  if (date) return { kind: 'date', text: date };
  const text = decimalOf(number, isPercent ? 2 : 0);
  const rounded = decimals === undefined ? text : trimDecimal(formatDecimal(parseDecimal(text, decimals), decimals));
  const shown = rounded === text ? undefined : rounded;
  if (isPercent) return { kind: 'percent', text, shown };
  return { kind: 'number', text: number >= 0 ? text.padStart(paddedLength, '0') : text, shown, currency };
}

/** Makes the function that turns one workbook's cells into the table reader's. */
export function cellReader(countsFrom1904: boolean): (cell: CellObject | undefined) => Cell {
  const formats = new Map<string, Format>();
  return (cell) => {
    if (cell?.t === 'e') return utils.format_cell(cell) || '#VALUE!';
    const value = cell?.v;
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value !== 'number' || !Number.isFinite(value)) return cleanText(String(value ?? ''));
    const code = String(cell?.z ?? '');
    const format = formats.get(code) ?? formatOf(code);
    formats.set(code, format);
    return numberCell(value, format, countsFrom1904);
  };
}
