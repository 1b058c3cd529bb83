import { isSame } from '../../../foundation/collections/is-same.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import { type DateRange, yearlyQuantities } from '../../../reference/quote-fields/term.ts';

/** A line's yearly quantities with both sides' changes. The two differ only in the years that both changed. */
export interface MergedRamp {
  mine: number[];
  theirs: number[];
  /** Whether I changed a year that they did not. */
  addsToTheirs: boolean;
}

/** Gives nothing for a line that is a ramp on neither side, whose quantity is a single value. */
export function mergeRamp(
  [before, after, their]: [QuoteLine, QuoteLine, QuoteLine],
  years: readonly DateRange[],
  isOneTime: boolean,
): MergedRamp | undefined {
  if (!after.quantities && !their.quantities) return undefined;
  // A ramp of another length belongs to a change of the term.
  if ([before, after, their].some(({ quantities }) => quantities && quantities.length !== years.length))
    return undefined;
  const byYear = (line: QuoteLine): number[] => yearlyQuantities(line, years, isOneTime);
  const base = byYear(before);
  const over = (top: number[], bottom: number[]): number[] =>
    top.map((quantity, year) => (quantity === base[year] ? (bottom[year] ?? 0) : quantity));
  const theirs = over(byYear(their), byYear(after));
  return { mine: over(byYear(after), byYear(their)), theirs, addsToTheirs: !isSame(theirs, byYear(their)) };
}
