import { decimalsOf } from '../../foundation/money/currencies.ts';
import { divideHalfUp, formatDecimal, PRICE_SCALE, parseDecimal, powerOfTen } from '../../foundation/money/decimal.ts';

/** A rate is what one unit of a currency is worth in USD, with at most this many decimals. */
export const RATE_SCALE = 10;

/** The amount in USD, to the cent. */
export function toUsd(amount: string, rate: string): string {
  const cents = decimalsOf('USD');
  const exact = parseDecimal(amount) * parseDecimal(rate, RATE_SCALE);
  return formatDecimal(divideHalfUp(exact, powerOfTen(PRICE_SCALE + RATE_SCALE - cents)), cents);
}
