import { addDays } from '../../../foundation/time/dates.ts';
import type { ContractTerms } from '../../../quote/changes/contract-change.ts';
import { type DateRange, yearsOf } from '../../../reference/quote-fields/term.ts';
import { contractedPriceOf, followsUplift } from '../contracted-price.ts';
import { entitlementOn } from '../entitlements.ts';
import type { Addition } from './differences.ts';

type PricedAddition = Addition & { price: bigint };

/** Additions that one quote line can charge for, with the yearly uplift that leads from each one's price to the next. */
export interface Run {
  first: PricedAddition;
  parts: PricedAddition[];
  uplift_pct: string;
}

function priceOf({ line, start_date }: Addition): bigint {
  const booked = line.booked ?? line.entitlements;
  return contractedPriceOf(
    (line.calendar === 'ONE_TIME' ? booked.find((each) => each.quantity > 0) : entitlementOn(line, start_date)) ??
      booked.findLast((each) => each.start_date <= start_date) ??
      booked[0],
  );
}

const SHARED = ['line', 'target', 'place', 'isIncluded', 'isBeyondDouble'] as const;

/** A line has one quantity for each contract year, and no gap within a year. */
function canFollow(last: Addition, next: Addition, years: readonly DateRange[]): boolean {
  if (next.line.calendar === 'ONE_TIME' || SHARED.some((name) => last[name] !== next[name])) return false;
  if (last.year === next.year) return last.quantity === next.quantity && addDays(last.end_date, 1) === next.start_date;
  return (
    last.year < next.year && last.end_date === years[last.year]?.end && next.start_date === years[next.year]?.start
  );
}

/** Groups additions into the fewest lines. A price that neither stays nor follows the contract's uplift starts a new one. */
export function runsOf(added: readonly Addition[], terms: ContractTerms): Run[] {
  const years = yearsOf(terms);
  const runs: Run[] = [];
  for (const addition of added) {
    const part = { ...addition, price: addition.isIncluded ? 0n : priceOf(addition) };
    const run = runs.at(-1);
    const last = run?.parts.at(-1);
    const parts = run && last && canFollow(last, part, years) ? [...run.parts, part] : undefined;
    const uplift_pct = parts && ['0', terms.uplift_pct].find((each) => followsUplift(parts, each));
    if (run && uplift_pct) Object.assign(run, { parts, uplift_pct });
    else runs.push({ first: part, parts: [part], uplift_pct: '0' });
  }
  return runs;
}

/** A run's quantity in each contract year up to its last, or nothing if one quantity holds throughout. */
export function quantitiesOf({ first, parts }: Run): number[] | undefined {
  const byYear = new Map(parts.map(({ year, quantity }) => [year, quantity]));
  const quantities = Array.from({ length: Math.max(...byYear.keys()) + 1 }, (_, year) => byYear.get(year) ?? 0);
  return quantities.slice(first.year).every((quantity) => quantity === first.quantity) ? undefined : quantities;
}
