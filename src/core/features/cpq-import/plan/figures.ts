import {
  divideHalfUp,
  formatDecimal,
  parseDecimal,
  powerOfTen,
  PRICE_SCALE,
  trimDecimal,
} from '../../../foundation/money/decimal.ts';
import { MAX_UNITS } from '../../../foundation/money/quantity.ts';

const EXACT_SCALE = 12;

/** `value` × `times` ÷ `per`, rounded once. Rounding also removes the noise of floats, as in 33.449999999999996. */
export function scaled(
  value: string,
  times: string | number = 1,
  per: string | number = 1,
  decimals: number = PRICE_SCALE,
): string {
  const exact = (figure: string | number): bigint => parseDecimal(String(figure), EXACT_SCALE);
  const quotient = divideHalfUp(
    exact(value) * exact(times) * powerOfTen(decimals),
    exact(per) * powerOfTen(EXACT_SCALE),
  );
  return trimDecimal(formatDecimal(quotient, decimals));
}

export const isPositive = (value: string | undefined): value is string =>
  value !== undefined && parseDecimal(value) > 0n;
export const isPrice = (value: string): boolean => /^\d{1,15}(\.|$)/.test(value);
export const isPercent = (value: string): boolean => isPrice(value) && Number(value) <= 100;

/** Undefined for a fraction, and for more units than a line can hold. */
export function wholeOf(value: string | undefined): number | undefined {
  const whole = value === undefined ? Number.NaN : Number(scaled(value));
  return Number.isInteger(whole) && Math.abs(whole) <= MAX_UNITS ? whole : undefined;
}

export const byNumber = (left: { Number?: string }, right: { Number?: string }): number =>
  Number(left.Number ?? 0) - Number(right.Number ?? 0);
