import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { isFigure, order } from '../../reference/conditions/compare.ts';
import type { Fact, Predicate } from '../../reference/conditions/tree.ts';
import { MARGIN_FIELD } from '../../reference/facts/fact-fields.ts';
import type { Exposure } from '../../reference/pricing/exposure.ts';
import { type DiscretionaryFigure, largestDiscount } from '../../reference/pricing/solve.ts';
import { type Policy, testsOf } from './policy.ts';

// A quote-wide discount is counted here in notches of 0.01%. Each figure only rises or only falls as the discount
// grows, so a test of it can change its answer at two notches at most: where the figure reaches the threshold, and
// where it passes it.

export const LAST_NOTCH = 10_000;

export const percentAt = (notch: number): string => formatDecimal(BigInt(notch), 2);
export const notchOf = (percent: string): number => Number(parseDecimal(percent) / 100n);

const SOLVED_FIGURES: Record<string, DiscretionaryFigure> = {
  discount_pct: 'quote_pct',
  worst_line_pct: 'worst_line_pct',
};
const FALLING_FIELDS = ['net_usd', MARGIN_FIELD];
/** The figures that follow from the rounded net. */
export const NET_FIELDS = [...FALLING_FIELDS, 'net_credit_usd'];
const MOVING_FIELDS = [...Object.keys(SOLVED_FIGURES), 'given_away_usd', ...NET_FIELDS];

export type FigureAt = (field: string, notch: number) => Fact;

/**
 * The first notch at which the test is true, or one past the last. Once true, the test must stay true for every later
 * notch.
 */
export function firstNotch(isPast: (notch: number) => boolean, low: number = 0, high: number = LAST_NOTCH + 1): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Searches outward from a guess, so that a correct guess needs only two tests. */
function corrected(guess: number, isPast: (notch: number) => boolean): number {
  let [low, high] = [guess, guess];
  for (let stride = 1; low > 0 && isPast(low - 1); stride *= 2) low = Math.max(0, low - stride);
  for (let stride = 1; high <= LAST_NOTCH && !isPast(high); stride *= 2) high = Math.min(LAST_NOTCH + 1, high + stride);
  return firstNotch(isPast, low, high);
}

function solvedPoints(exposure: Exposure, figure: DiscretionaryFigure, limit: bigint): number[] {
  return [limit - 1n, limit].map((bound) => {
    const largest = largestDiscount(exposure, figure, formatDecimal(bound));
    return largest === null ? 0 : notchOf(largest) + 1;
  });
}

function pointsOf(
  { field, value = null }: Predicate,
  exposure: Exposure,
  estimate: FigureAt,
  exact: FigureAt,
): number[] {
  const figure = SOLVED_FIGURES[field];
  const limit = isFigure(value) ? parseDecimal(String(value)) : null;
  if (figure && limit !== null && limit > 0n && limit <= 1_000_000n) return solvedPoints(exposure, figure, limit);
  const direction = FALLING_FIELDS.includes(field) ? -1 : 1;
  // Margin becomes unknown where the net reaches zero. That counts as being past every threshold.
  const beyond = (fact: Fact): number => (fact === null ? 1 : (order(fact, value) ?? -direction) * direction);
  return [(by: number) => by >= 0, (by: number) => by > 0].map((isPast) => {
    const guess = firstNotch((notch) => isPast(beyond(estimate(field, notch))));
    return corrected(guess, (notch) => isPast(beyond(exact(field, notch))));
  });
}

/** The notches, in order and from zero, at which the policy may begin to answer differently. */
export function turningPoints(policy: Policy, exposure: Exposure, estimate: FigureAt, exact: FigureAt): number[] {
  const tests = testsOf(policy).filter(({ field }) => MOVING_FIELDS.includes(field));
  const distinct = new Map(tests.map((test) => [`${test.field} ${String(test.value)}`, test]));
  const points = [...distinct.values()].flatMap((test) => pointsOf(test, exposure, estimate, exact));
  // At the last notch prices become zero.
  return [...new Set([0, LAST_NOTCH, ...points])]
    .filter((notch) => notch <= LAST_NOTCH)
    .sort((left, right) => left - right);
}
