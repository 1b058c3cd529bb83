import { decimalsOf } from '../money/currencies.ts';
import { compareDecimals } from '../money/decimal.ts';
import { currenciesOfMark } from './currency-marks.ts';
import { readNumber } from './read-number.ts';

/** A total is money with no more decimals than its currency has, whereas a unit price may have four. */
export type AmountKind = 'money' | 'total' | 'percent' | 'whole';
export type DecimalMark = 'point' | 'comma';

/** A fault is the end of a sentence about the text. Two values mean that the decimal mark is in doubt. */
export type AmountReading = { value: string } | { fault: string } | Record<DecimalMark, string>;

const COUNT_UNIT = /^(x|×|pcs?\.?|ea\.?|each|units?|stk\.?|stück)$/i;

function unitFault(unit: string, kind: AmountKind, currency?: string): string | undefined {
  if (unit === '') return undefined;
  if (kind === 'percent') return unit === '%' ? undefined : 'is not a percentage.';
  if (kind === 'whole') return COUNT_UNIT.test(unit) ? undefined : 'is not a whole number.';
  const currencies = currenciesOfMark(unit);
  if (currencies.length === 0) return 'is not an amount. Leave only the number and its currency.';
  return currency && !currencies.includes(currency) ? `is not in ${currency}.` : undefined;
}

/** Reads a number for a file's cell and for a typed field alike. `mark` is the decimal mark, where that is known. */
export function readAmount(text: string, kind: AmountKind, currency?: string, mark?: DecimalMark): AmountReading {
  const written = readNumber(text);
  if (!written) return { fault: 'is not a number.' };
  const fault = unitFault(written.unit, kind, currency);
  if (fault) return { fault };

  const signed = (digits: string): string => (written.isNegative ? `-${digits}` : digits);
  const settle = (digits: string): AmountReading =>
    kind === 'whole' && digits.includes('.') ? { fault: 'is not a whole number.' } : { value: signed(digits) };
  const { point, comma } = written;
  if (point === undefined || comma === undefined || point === comma) return settle(point ?? comma ?? '');
  if (mark) return settle(mark === 'point' ? point : comma);
  // The mark stands before exactly three digits. A count or a yen price has no decimals, and a percentage no thousands.
  const [small, large] = compareDecimals(point, comma) < 0 ? [point, comma] : [comma, point];
  if (kind === 'percent') return settle(small);
  if (kind === 'total' && currency && decimalsOf(currency) < 3) return settle(large);
  if (kind === 'whole' || (currency && decimalsOf(currency) === 0)) return settle(large);
  return { point: signed(point), comma: signed(comma) };
}
