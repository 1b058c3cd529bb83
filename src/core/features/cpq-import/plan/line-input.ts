import { PRICE_SCALE, subtractDecimals } from '../../../foundation/money/decimal.ts';
import { addDays, addMonths } from '../../../foundation/time/dates.ts';
import { PARTS_OF_A_YEAR, periodsOf, type Term } from '../../../reference/pricing/model/periods.ts';
import { MAX_MONTHS, type PricingInput, PRORATIONS } from '../../../reference/pricing/model/types.ts';
import type { SourceRecord } from '../source/objects.ts';
import { isPositive, scaled, wholeOf } from './figures.ts';
import { monthsOf } from './products.ts';
import { type Schedule, type Tier, tiersOf } from './tiers.ts';

export type QuoteLine = SourceRecord<'SBQQ__QuoteLine__c'>;

/** Stands in for the start of a quote that has no dates. */
const ANY_START = '2025-01-01';
/** Salesforce stores a multiplier with four decimals. */
const MULTIPLIER_PRECISION = 0.0001;

const yearsIn = (term: Term): number => periodsOf(term).reduce((sum, { parts }) => sum + parts, 0) / PARTS_OF_A_YEAR;

/** The dates and proration whose length is nearest to the one that the line's multiplier gives. No price plays a part. */
function termOf(line: QuoteLine, productMonths: number): Term {
  const months = Math.min(MAX_MONTHS + 1, Number(line.ProrateMultiplier ?? 1) * productMonths);
  const lasting = (wholeMonths: number, proration: Term['proration']): Term => {
    const days = Math.round(((months - wholeMonths) * 365) / 12);
    return { start: ANY_START, end: addDays(addMonths(ANY_START, wholeMonths), days - 1), proration };
  };
  if (Math.abs(months - Math.round(months)) <= MULTIPLIER_PRECISION * productMonths)
    return lasting(Math.round(months), 'MONTH');
  const [start, end] = [line.StartDate ?? line.Quote?.StartDate, line.EndDate ?? line.Quote?.EndDate];
  const dated = start && end && start <= end ? PRORATIONS.map((proration) => ({ start, end, proration })) : [];
  const distance = (term: Term): number => Math.abs(12 * yearsIn(term) - months);
  return [...dated, lasting(12 * Math.floor(months / 12), 'DAY')].reduce(
    (best, term) => (distance(term) < distance(best) ? term : best),
    lasting(Math.floor(months), 'MONTH_AND_DAY'),
  );
}

/** A quote of one line, with the list price, term and discounts that Salesforce stored. Its stored results are not used. */
export function inputOf(
  line: QuoteLine,
  currency_code: string,
  tierRecords: ReadonlyMap<Schedule | undefined, Tier[]>,
): PricingInput {
  const { Product, Quote, AdditionalDiscountAmount: amountOff } = line;
  const listPrice = (line.ListPrice ?? '0').replace('-', '');
  const multiplier = isPositive(line.ProrateMultiplier) ? line.ProrateMultiplier : '1';
  const isRecurring = Product?.SubscriptionPricing !== undefined || Number(multiplier) !== 1;
  const months = monthsOf(line.DefaultSubscriptionTerm ?? Product?.SubscriptionTerm);
  const calendar = !isRecurring ? 'ONE_TIME' : months === '1' ? 'MONTHLY' : 'ANNUAL';
  const convert = (amount: string): string => (calendar === 'ANNUAL' ? scaled(amount, 12, months) : scaled(amount));
  const { start, end, proration } = termOf(
    { ...line, ProrateMultiplier: multiplier },
    isRecurring ? Number(months) : 12,
  );
  const schedule = line.DiscountSchedule ?? Product?.DiscountSchedule;
  const hasAmountOff = amountOff !== undefined && Number(amountOff) !== 0;
  const discount = (own: string | undefined, quotes: string | undefined, isBarred?: boolean): string =>
    scaled(own ?? (isBarred ? undefined : quotes) ?? '0');
  const noPartnerDiscount = line.NonPartnerDiscountable ?? Product?.NonPartnerDiscountable;
  return {
    currency_code,
    sales_channel: 'T2',
    contract_start_date: start,
    contract_end_date: end,
    proration,
    discount_pct: discount(
      line.Discount,
      Quote?.CustomerDiscount,
      hasAmountOff || (line.NonDiscountable ?? Product?.NonDiscountable),
    ),
    reseller_pct: noPartnerDiscount ? '0' : discount(line.PartnerDiscount, Quote?.PartnerDiscount),
    distributor_pct: noPartnerDiscount ? '0' : discount(line.DistributorDiscount, Quote?.DistributorDiscount),
    products: [
      {
        sku: 'product',
        calendar,
        list_price: convert(listPrice),
        tiers: schedule && tiersOf(schedule, tierRecords.get(schedule) ?? [], listPrice, convert),
      },
    ],
    lines: [
      {
        id: 'line',
        sku: 'product',
        quantity: Math.abs(wholeOf(line.Quantity) ?? 1) || 1,
        promotion_pct: line.Bundled ? '100' : undefined,
        // An amount off the whole term's price is a hand-entered price in Headroom.
        unit_list_price: hasAmountOff
          ? convert(subtractDecimals(listPrice, scaled(amountOff, 1, multiplier, 12), 3 * PRICE_SCALE))
          : undefined,
      },
    ],
  };
}
