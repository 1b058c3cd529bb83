import { decimalsOf, isCurrency } from '../../../foundation/money/currencies.ts';
import {
  type BillablePeriod,
  billablePeriodsOf,
  type BillableTerm,
  type ToAmount,
  toAmount,
} from '../model/billable-periods.ts';
import { digitsAt, type Exact, lessPercent, morePercent, ONE, tenTo, times } from '../model/exact.ts';
import { type FreeMonths, lastDayOf, PARTS_OF_A_YEAR } from '../model/periods.ts';
import {
  BILLING_FREQUENCIES,
  type BillingFrequency,
  MAX_FREE_MONTHS,
  MAX_MONTHS,
  PRORATIONS,
  SALES_CHANNELS,
  type SalesChannel,
} from '../model/types.ts';
import type { SettledCredits } from './read-settled-credits.ts';
import {
  type Fields,
  quoted,
  readChoice,
  readDate,
  readDecimal,
  readFlag,
  readPercent,
  readText,
  refuse,
} from './read-values.ts';

/** A quote's checked header. A discount is held as the share of the price that remains, so 10% is 0.9. */
export interface Header extends BillableTerm {
  currency: string;
  channel: SalesChannel;
  /** The contract's years. */
  spans: BillablePeriod[];
  periodsByDates: Map<string, BillablePeriod[]>;
  toYearlyAmount: ToAmount;
  priceAdjustment: Exact;
  discount: Exact;
  reseller: Exact;
  distributor: Exact;
  /** By contract year. */
  growth: readonly Exact[];
  supportShare: Exact;
  /** In minor units. */
  adjustment: bigint;
  areFreeMonthsGranted: boolean;
  billing: BillingFrequency;
  /** The periods over which the annual contract value is averaged. */
  valuedSpans: BillablePeriod[];
  credits?: SettledCredits;
}

export function readDiscount(value: unknown, field: string): Exact {
  return lessPercent(readPercent(value, field));
}

export function readGrowth(value: unknown, years: number): Exact[] {
  const rate = morePercent(readPercent(value, 'uplift_pct'));
  const growth = [ONE];
  for (let last = ONE; growth.length < years;) growth.push((last = times(last, rate)));
  return growth;
}

export function readMinorUnits(value: unknown, field: string, decimals: number): bigint {
  const { digits, scale } = readDecimal(value, field);
  if (scale <= decimals) return digitsAt({ digits, scale }, decimals);
  const unit = tenTo(scale - decimals);
  return digits % unit === 0n
    ? digits / unit
    : refuse(field, `must have at most ${decimals} decimals in this currency`);
}

export function readAdjustment(value: unknown, decimals: number): bigint {
  const adjustment = readMinorUnits(value ?? '0', 'adjustment', decimals);
  return adjustment <= 0n ? adjustment : refuse('adjustment', 'must be zero or less');
}

function readEnd({ contract_length: months, contract_end_date: date }: Fields, start: string): string {
  if ((months == null) === (date == null))
    refuse('contract_length', 'or contract_end_date must be given, but not both');
  if (date == null) {
    const isInRange = typeof months === 'number' && Number.isInteger(months) && months >= 1 && months <= MAX_MONTHS;
    if (!isInRange) refuse('contract_length', `must be a whole number of months from 1 to ${MAX_MONTHS}`);
    return lastDayOf(start, months);
  }
  const end = readDate(date, 'contract_end_date');
  if (end < start) refuse('contract_end_date', 'must not be before contract_start_date');
  if (end > lastDayOf(start, MAX_MONTHS))
    refuse('contract_end_date', `must be within ${MAX_MONTHS} months of the start`);
  return end;
}

function readFreeMonths(months: unknown, start: string): FreeMonths | null {
  const isInRange = typeof months === 'number' && Number.isInteger(months) && months >= 0 && months <= MAX_FREE_MONTHS;
  if (!isInRange) refuse('free_months', `must be a whole number from 0 to ${MAX_FREE_MONTHS}`);
  return months === 0 ? null : { months, lastDay: lastDayOf(start, months) };
}

function readEffectiveDate(value: unknown, { start, end }: BillableTerm): string {
  const day = readDate(value, 'effective_date');
  return day >= start && day <= end ? day : refuse('effective_date', 'must lie within the contract');
}

export function readHeader(input: Fields): Header {
  const currency = readText(input.currency_code, 'currency_code');
  if (!isCurrency(currency)) refuse('currency_code', `${quoted(currency)} is not an ISO 4217 currency`);
  const decimals = decimalsOf(currency);
  const start = readDate(input.contract_start_date, 'contract_start_date');
  const proration = readChoice(input.proration ?? 'MONTH_AND_DAY', 'proration', PRORATIONS);
  const end = readEnd(input, start);
  const term = { start, end, proration, decimals, free: readFreeMonths(input.free_months ?? 0, start) };
  const spans = billablePeriodsOf(term);
  const support = readPercent(input.m_s_percentage ?? '0', 'm_s_percentage');
  return {
    ...term,
    currency,
    channel: readChoice(input.sales_channel ?? 'DIRECT', 'sales_channel', SALES_CHANNELS),
    spans,
    valuedSpans:
      input.effective_date == null
        ? spans
        : billablePeriodsOf(term, readEffectiveDate(input.effective_date, term), end),
    periodsByDates: new Map(),
    toYearlyAmount: toAmount(PARTS_OF_A_YEAR, decimals),
    priceAdjustment: morePercent(readPercent(input.price_adjustment ?? '0', 'price_adjustment', -100)),
    discount: readDiscount(input.discount_pct ?? '0', 'discount_pct'),
    reseller: readDiscount(input.reseller_pct ?? '0', 'reseller_pct'),
    distributor: readDiscount(input.distributor_pct ?? '0', 'distributor_pct'),
    growth: readGrowth(input.uplift_pct ?? '0', spans.length),
    supportShare: { digits: support.digits, scale: support.scale + 2 },
    adjustment: readAdjustment(input.adjustment, decimals),
    areFreeMonthsGranted: readFlag(input.free_months_granted ?? false, 'free_months_granted'),
    billing: readChoice(input.billing_frequency ?? 'ANNUAL', 'billing_frequency', BILLING_FREQUENCIES),
  };
}
