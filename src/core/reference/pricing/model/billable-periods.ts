import { divideHalfUp, PRICE_SCALE } from '../../../foundation/money/decimal.ts';
import { tenTo } from './exact.ts';
import {
  type FreeMonths,
  lowestTerms,
  PARTS_OF_A_YEAR,
  type Period,
  periodsOf,
  type Share,
  shareAfterFreeMonths,
  type Term,
} from './periods.ts';
import type { Calendar } from './types.ts';

/** A multiplication by an exact fraction, with one rounding half up at its end. */
export interface Multiplier {
  numerator: bigint;
  denominator: bigint;
}

export function multiplier(numerator: bigint, denominator: bigint): Multiplier {
  return { numerator, denominator };
}

export function multiply(value: bigint, { numerator, denominator }: Multiplier): bigint {
  return divideHalfUp(numerator === 1n ? value : value * numerator, denominator);
}

/** How many times a price is paid in a period, in `PARTS_OF_A_YEAR`. */
export function partsPaid(calendar: Calendar, parts: number): number {
  if (calendar === 'ONE_TIME') return PARTS_OF_A_YEAR;
  return calendar === 'MONTHLY' ? 12 * parts : parts;
}

/** For each calendar, what turns unit price × units into an amount in minor units. */
export type ToAmount = Record<Calendar, Multiplier>;

export function toAmount(parts: number, decimals: number): ToAmount {
  const of = (calendar: Calendar): Multiplier => {
    const { numerator, denominator } = lowestTerms(partsPaid(calendar, parts));
    return multiplier(BigInt(numerator), BigInt(denominator) * tenTo(PRICE_SCALE - decimals));
  };
  return { ONE_TIME: of('ONE_TIME'), MONTHLY: of('MONTHLY'), ANNUAL: of('ANNUAL') };
}

export interface BillableShare extends Share {
  toAmount: ToAmount;
}

/** A period made ready for pricing. Lines with the same dates share theirs. */
export interface BillablePeriod extends Period, BillableShare {
  /** Null unless the period starts inside the free months. */
  afterFreeMonths: BillableShare | null;
}

export interface BillableTerm extends Term {
  decimals: number;
  free: FreeMonths | null;
}

export function billablePeriodsOf(term: BillableTerm, from?: string, to?: string): BillablePeriod[] {
  const { decimals, free } = term;
  return periodsOf(term, from, to).map((period) => {
    const rest = free && period.start <= free.lastDay ? shareAfterFreeMonths(term, free, period) : null;
    return {
      ...period,
      toAmount: toAmount(period.parts, decimals),
      afterFreeMonths: rest && { ...rest, toAmount: toAmount(rest.parts, decimals) },
    };
  });
}
