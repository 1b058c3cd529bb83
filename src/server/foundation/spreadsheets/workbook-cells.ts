import { cleanText } from '../../../core/foundation/spreadsheets/clean-text.ts';
import { dateOfSerial } from '../../../core/foundation/spreadsheets/read-date.ts';
import { shiftPoint } from '../../../core/foundation/spreadsheets/read-number.ts';
import type { Cell } from '../../../core/foundation/spreadsheets/sheet.ts';
import type { ReadPart } from './workbook-parts.ts';

const BUILT_IN_PERCENT = ['9', '10'];
const BUILT_IN_DATE = /^(1[4-7]|22|2[7-9]|3[0-6]|5[0-8])$/;
const DAYS_FROM_1900_TO_1904 = 1462;

/** For each cell style, its number format without colours, locales and literal text. */
export async function readFormats(readPart: ReadPart): Promise<string[]> {
  const custom = new Map<string | undefined, string>();
  const formats: string[] = [];
  let isInCellStyles = false;
  await readPart('xl/styles.xml', {
    open(name, attribute) {
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'numFmt') {
        const code = (attribute('formatCode') ?? '').slice(0, 255);
        custom.set(attribute('numFmtId'), code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
      }
      if (name !== 'xf' || !isInCellStyles) return;
      const id = attribute('numFmtId') ?? '0';
      formats.push(custom.get(id) ?? (BUILT_IN_PERCENT.includes(id) ? '0%' : BUILT_IN_DATE.test(id) ? 'ymd' : ''));
    },
    close(name) {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}

export function textCell(stored: string): string {
  return cleanText(
    stored.replace(/_x([0-9A-F]{4})_/gi, (_escape, code: string) => String.fromCharCode(Number.parseInt(code, 16))),
  );
}

/** A spreadsheet keeps 15 digits. What it stores beyond them is the noise of binary fractions. */
function decimalOf(number: number, shift: number): string {
  const [mantissa = '', exponent] = Math.abs(number).toExponential(14).split('e');
  return (number < 0 ? '-' : '') + shiftPoint(mantissa.slice(0, 1), mantissa.slice(2), Number(exponent) + shift);
}

/** The number as its format shows it: 0.15 may be 15%, 46478 a date, and 417 the SKU 00417. */
export function numberCell(stored: string, format: string, countsFrom1904: boolean): Cell {
  const number = Number(stored);
  if (stored === '' || !Number.isFinite(number)) return textCell(stored);
  if (format.includes('%')) return { kind: 'percent', text: decimalOf(number, 2) };
  const date = /[dy]/i.test(format) && dateOfSerial(number + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
  if (date) return { kind: 'date', text: date };
  const text = decimalOf(number, 0);
  return { kind: 'number', text: /^0+$/.test(format) && number >= 0 ? text.padStart(format.length, '0') : text };
}
