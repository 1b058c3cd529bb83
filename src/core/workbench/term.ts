import { MOST_MONTHS } from '../pricing/types.ts';
import type { QuoteFields } from '../quotes/fields.ts';
import type { QuoteLine } from '../quotes/line.ts';
import { addDays, addMonths } from '../time/dates.ts';

export interface Span {
  start: string;
  end: string;
}

export type TermFields = Pick<QuoteFields, 'contract_start_date' | 'contract_length' | 'contract_end_date'>;

export const MOST_YEARS = MOST_MONTHS / 12;

export function termOf({ contract_start_date: start, contract_length, contract_end_date }: TermFields): Span {
  return { start, end: contract_end_date ?? addDays(addMonths(start, contract_length ?? 12), -1) };
}

/** The contract years, of which the last may be short. */
export function yearsOf(fields: TermFields): Span[] {
  const { start, end } = termOf(fields);
  return Array.from({ length: MOST_YEARS }, (_, index) => addMonths(start, 12 * index))
    .filter((first) => first <= end)
    .map((first, index) => {
      const last = addDays(addMonths(start, 12 * (index + 1)), -1);
      return { start: first, end: last < end ? last : end };
    });
}

export function spanOf(line: Pick<QuoteLine, 'start_date' | 'end_date'>, term: Span): Span {
  return { start: line.start_date ?? term.start, end: line.end_date ?? term.end };
}

export function touches(line: Pick<QuoteLine, 'start_date' | 'end_date'>, year: Span): boolean {
  return (line.start_date ?? year.start) <= year.end && (line.end_date ?? year.end) >= year.start;
}

/** A single quantity holds in every year that a recurring line touches; a one-time line buys it in the first. */
export function yearlyQuantities(line: QuoteLine, years: readonly Span[], isOneTime = false): number[] {
  if (line.quantities) return years.map((_, index) => line.quantities?.[index] ?? 0);
  const first = years.findIndex((year) => touches(line, year));
  return years.map((year, index) => ((isOneTime ? index === first : touches(line, year)) ? (line.quantity ?? 0) : 0));
}
