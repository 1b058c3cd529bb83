import { trimDecimal } from '../money/decimal.ts';
import { narrowed } from './clean-text.ts';

/** A number as it was written: its value under each decimal mark with which it makes sense. */
export interface WrittenNumber {
  point?: string;
  comma?: string;
  isNegative: boolean;
  /** What stands before or after the digits, such as "€" or "%". */
  unit: string;
}

const PARTS = /^([^\d.,]*)([\d.,][\d.,'’ ]*?)(?:e([+-]?\d{1,2}))?([^\d.,' ][^\d]*| [^\d]+)?$/i;

/** As in "1.250,-". */
const NO_CENTS = /(?<=\d[.,])[-–—]{1,2}/;

const shapeOf = (group: string, mark: string): RegExp =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:[${group}'’ ]\\d{3})+|[1-9]\\d?(?:[${group}]\\d{2})+[${group}]\\d{3})(?:[${mark}](\\d*))?$`,
  );
const SHAPES = { point: shapeOf(',', '.'), comma: shapeOf('.', ',') };

/** The digits with the point moved, as a decimal string without needless zeros. */
export function shiftPoint(whole: string, fraction: string, exponent: number): string {
  const digits = '0'.repeat(Math.max(0, -exponent)) + whole + fraction.padEnd(Math.max(0, exponent), '0');
  const point = whole.length + Math.max(0, exponent);
  return trimDecimal(`${digits.slice(0, point).replace(/^0+/, '') || '0'}.${digits.slice(point)}`);
}

function valueOf(digits: string, shape: RegExp, exponent: number): string | undefined {
  const [matched, whole = '', fraction = ''] = shape.exec(digits) ?? [];
  if (!matched || whole + fraction === '') return undefined;
  return shiftPoint(whole.replace(/\D/g, ''), fraction, exponent);
}

export function readNumber(text: string): WrittenNumber | undefined {
  const parts = text.length > 60 ? null : PARTS.exec(narrowed(text).replace(NO_CENTS, '00'));
  if (!parts) return undefined;
  const [, before = '', digits = '', exponent, after = ''] = parts;
  // Before an exponent, a mark is always the decimal mark.
  const mantissa = exponent ? digits.replace(',', '.') : digits;
  const point = valueOf(mantissa, SHAPES.point, Number(exponent ?? 0));
  const comma = exponent ? point : valueOf(digits, SHAPES.comma, 0);
  if (point === undefined && comma === undefined) return undefined;
  const around = before + after;
  const isNegative = /[-−–]|\(.*\)/.test(around) && (point ?? comma) !== '0';
  return { point, comma, isNegative, unit: around.replace(/[-−–+()\s]/g, '') };
}
