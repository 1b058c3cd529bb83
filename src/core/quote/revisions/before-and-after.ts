import { formatCount } from '../../foundation/text/words.ts';
import { dateRangeOf, termOf, yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import type { ContractChange } from '../changes/contract-change.ts';
import { countedLines } from '../line.ts';
import { productsBySku } from '../pricing-input.ts';
import type { QuoteContent } from '../quote.ts';

/** What the customer owns of a SKU on each of the compared days, without the quote and with it. */
export interface ComparedHolding {
  sku: string;
  name: string;
  before: number[];
  after: number[];
}

export interface BeforeAndAfter {
  /** The day of the change, and the first day of each later contract year. */
  days: string[];
  holdings: ComparedHolding[];
}

export function differs({ before, after }: ComparedHolding): boolean {
  return before.some((quantity, index) => quantity !== after[index]);
}

/** Such as "10 → 4", or only "10" where nothing changes. */
export function describeUnits({ before, after }: ComparedHolding, index: number): string {
  const [was, is] = [formatCount(before[index] ?? 0), formatCount(after[index] ?? 0)];
  return was === is ? is : `${was} → ${is}`;
}

/** Worked out from the credits and the lines as they stand, so it follows every edit. */
export function beforeAndAfter({ fields, lines, basis }: QuoteContent, change: ContractChange): BeforeAndAfter {
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const first = years.findIndex(({ end }) => end >= change.effective_date);
  const days = years.slice(first).map(({ start }, index) => (index === 0 ? change.effective_date : start));
  const holdings = new Map<string, ComparedHolding>();
  for (const { sku, name, quantities } of change.held) {
    const before = days.map((_, index) => quantities[first + index] ?? 0);
    holdings.set(sku, { sku, name, before, after: before });
  }
  const products = productsBySku(basis);
  function add(sku: string, unitsOn: (day: string, year: number) => number): void {
    const none = days.map(() => 0);
    const holding = holdings.get(sku) ?? { sku, name: products.get(sku)?.name ?? sku, before: none, after: none };
    const after = days.map((day, index) => (holding.after[index] ?? 0) + unitsOn(day, first + index));
    holdings.set(sku, { ...holding, after });
  }

  for (const { sku, calendar, quantity, start_date, end_date } of change.credits)
    add(sku, (day) => (start_date <= day && (calendar === 'ONE_TIME' || day <= end_date) ? -quantity : 0));
  const countedLineOf = countedLines(lines);
  for (const line of lines) {
    const counted = countedLineOf(line);
    const isOneTime = products.get(counted.sku)?.calendar === 'ONE_TIME';
    const [{ start, end }, yearly] = [dateRangeOf(counted, term), yearlyQuantities(counted, years, isOneTime)];
    const boughtBy = (year: number): number => yearly.slice(0, year + 1).reduce((sum, units) => sum + units, 0);
    add(line.sku, (day, year) => {
      if (day < start) return 0;
      return isOneTime ? boughtBy(year) : day <= end ? (yearly[year] ?? 0) : 0;
    });
  }
  return { days, holdings: [...holdings.values()] };
}
