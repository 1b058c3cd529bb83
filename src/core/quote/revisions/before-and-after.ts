import { formatCount } from '../../foundation/text/words.ts';
import { addDays } from '../../foundation/time/dates.ts';
import { dateRangeOf, termOf, yearIndexOf, yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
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
  days: string[];
  /** Only those that differ. */
  holdings: ComparedHolding[];
}

function differs({ before, after }: ComparedHolding): boolean {
  return before.some((quantity, index) => quantity !== after[index]);
}

/** Such as "10 → 4", or only "10" where nothing changes. */
export function describeUnits({ before, after }: ComparedHolding, index: number): string {
  const [was, is] = [formatCount(before[index] ?? 0), formatCount(after[index] ?? 0)];
  return was === is ? is : `${was} → ${is}`;
}

/** The day of the change, and the first day of each later contract year. */
function firstDaysOf({ fields }: QuoteContent, { effective_date }: ContractChange): string[] {
  return yearsOf(fields).flatMap(({ start, end }) =>
    end < effective_date ? [] : start > effective_date ? start : effective_date,
  );
}

/** Worked out from the credits and the lines as they stand, so it follows every edit. */
function holdingsOn(
  { fields, lines, basis }: QuoteContent,
  change: ContractChange,
  days: readonly string[],
): ComparedHolding[] {
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const yearOf = days.map((day) => yearIndexOf(years, day));
  const holdings = new Map<string, ComparedHolding>();
  for (const { sku, name, quantities, steps } of change.held) {
    const before = days.map((day, index) => {
      const year = yearOf[index] ?? 0;
      const step = steps?.findLast(({ start_date }) => start_date <= day && start_date >= (years[year]?.start ?? day));
      return step?.quantity ?? quantities[year] ?? 0;
    });
    holdings.set(sku, { sku, name, before, after: before });
  }
  const products = productsBySku(basis);
  function add(sku: string, unitsOn: (day: string, year: number) => number): void {
    const none = days.map(() => 0);
    const holding = holdings.get(sku) ?? { sku, name: products.get(sku)?.name ?? sku, before: none, after: none };
    const after = days.map((day, index) => (holding.after[index] ?? 0) + unitsOn(day, yearOf[index] ?? 0));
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
  return [...holdings.values()];
}

/** Every holding, changed or not, on the first day of each contract year that is left. */
export function yearlyHoldings(content: QuoteContent, change: ContractChange): ComparedHolding[] {
  return holdingsOn(content, change, firstDaysOf(content, change));
}

/** The days on which the contract has a step of a SKU, or on which one of the quote's lines starts or has ended. */
function turningDaysOf({ lines, basis }: QuoteContent, { held }: ContractChange): { sku: string; day: string }[] {
  const products = productsBySku(basis);
  const ofContract = held.flatMap(({ sku, steps = [] }) => steps.map(({ start_date }) => ({ sku, day: start_date })));
  const ofLines = lines.flatMap(({ sku, start_date, end_date }) => {
    const ended = end_date && products.get(sku)?.calendar !== 'ONE_TIME' ? addDays(end_date, 1) : undefined;
    return [start_date, ended].flatMap((day) => (day ? { sku, day } : []));
  });
  return [...ofContract, ...ofLines];
}

/** What a change alters, in each contract year and from each day within one on which an altered quantity moves. */
export function beforeAndAfter(content: QuoteContent, change: ContractChange): BeforeAndAfter {
  const lastDay = termOf(content.fields).end;
  const turns = turningDaysOf(content, change).filter(({ day }) => day >= change.effective_date && day <= lastDay);
  const daysWith = (some: typeof turns): string[] =>
    [...new Set([...firstDaysOf(content, change), ...some.map(({ day }) => day)])].sort();
  const altered = holdingsOn(content, change, daysWith(turns)).filter(differs);
  const skus = new Set(altered.map(({ sku }) => sku));
  const days = daysWith(turns.filter(({ sku }) => skus.has(sku)));
  return { days, holdings: holdingsOn(content, change, days).filter(differs) };
}
