import { divideHalfUp, formatDecimal, parseDecimal, powerOfTen, trimDecimal } from '../../foundation/money/decimal.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { ReferenceRow } from '../settings/reference-table.ts';
import { RATE_SCALE } from './usd.ts';

// Rates are often quoted the other way round, as so many units to the dollar. Such a rate would mislead every approval
// rule that tests an amount, and every margin.

/** The most valuable currency, the Kuwaiti dinar, is worth a little over three dollars. */
const MAX_RATE = '5';
/** Only these currencies are usually worth more than `HIGH_RATE`. */
const HIGH_VALUE_CURRENCIES = ['BHD', 'CHF', 'EUR', 'FKP', 'GBP', 'GIP', 'JOD', 'KWD', 'KYD', 'OMR', 'SHP'];
const HIGH_RATE = '1.1';
const MAX_MOVE_PCT = 20n;

const exact = (rate: string): bigint => parseDecimal(rate, RATE_SCALE);

export const isImpossibleRate = (rate: string): boolean => exact(rate) > exact(MAX_RATE);

export function invertedRateHint(rate: string): string {
  const inverse = formatDecimal(divideHalfUp(powerOfTen(2 * RATE_SCALE), exact(rate)), RATE_SCALE);
  return `If one dollar buys ${trimDecimal(rate)} of it, enter ${trimDecimal(inverse)}.`;
}

/** Why a rate that is possible may still be a mistake. */
export function doubtAboutRate(row: ReferenceRow, saved: readonly ReferenceRow[]): string | undefined {
  const [currency, rate, day] = [row.currency_code, row.usd_per_unit, row.effective_from] as [string, string, string];
  const [before] = saved
    .filter(({ currency_code, effective_from }) => currency_code === currency && (effective_from as string) < day)
    .toSorted((left, right) => (right.effective_from as string).localeCompare(left.effective_from as string));
  if (before) {
    const earlier = before.usd_per_unit as string;
    const move = (exact(rate) - exact(earlier)) * 100n;
    if ((move < 0n ? -move : move) <= exact(earlier) * MAX_MOVE_PCT) return undefined;
    return `This is more than ${MAX_MOVE_PCT}% away from ${trimDecimal(earlier)}, the rate from ${formatDate(before.effective_from as string)}.`;
  }
  const isTooHigh = !HIGH_VALUE_CURRENCIES.includes(currency) && exact(rate) > exact(HIGH_RATE);
  return isTooHigh ? `This makes one ${currency} worth more than a US dollar. ${invertedRateHint(rate)}` : undefined;
}
