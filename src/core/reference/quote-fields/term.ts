import { addDays, addMonths } from '../../foundation/time/dates.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { MAX_MONTHS } from '../pricing/model/types.ts';
import type { QuoteFields } from './fields.ts';

export interface DateRange {
  start: string;
  end: string;
}

export type TermFields = Pick<QuoteFields, 'contract_start_date' | 'contract_length' | 'contract_end_date'>;

export const MAX_YEARS = MAX_MONTHS / 12;

export function termOf({ contract_start_date: start, contract_length, contract_end_date }: TermFields): DateRange {
  return { start, end: contract_end_date ?? addDays(addMonths(start, contract_length ?? 12), -1) };
}

/** The contract years, of which the last may be short. */
export function yearsOf(fields: TermFields): DateRange[] {
  const { start, end } = termOf(fields);
  return Array.from({ length: MAX_YEARS }, (_, index) => addMonths(start, 12 * index))
    .filter((first) => first <= end)
    .map((first, index) => {
      const last = addDays(addMonths(start, 12 * (index + 1)), -1);
      return { start: first, end: last < end ? last : end };
    });
}

/** The contract year that a day falls in, counted from 0. A day after the contract counts to its last year. */
export function yearIndexOf(years: readonly DateRange[], day: string): number {
  return years.findLastIndex(({ start }) => start <= day);
}

export function dateRangeOf(line: Pick<QuoteLine, 'start_date' | 'end_date'>, term: DateRange): DateRange {
  return { start: line.start_date ?? term.start, end: line.end_date ?? term.end };
}

export function touches(line: Pick<QuoteLine, 'start_date' | 'end_date'>, year: DateRange): boolean {
  return (line.start_date ?? year.start) <= year.end && (line.end_date ?? year.end) >= year.start;
}

/** A single quantity holds in every year that a recurring line touches; a one-time line buys it in the first. */
export function yearlyQuantities(line: QuoteLine, years: readonly DateRange[], isOneTime = false): number[] {
  if (line.quantities) return years.map((_, index) => line.quantities?.[index] ?? 0);
  const first = years.findIndex((year) => touches(line, year));
  return years.map((year, index) => ((isOneTime ? index === first : touches(line, year)) ? (line.quantity ?? 0) : 0));
}
