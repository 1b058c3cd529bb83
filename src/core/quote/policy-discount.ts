import { compareDecimals, isZero } from '../foundation/money/decimal.ts';
import { addDays, addMonths } from '../foundation/time/dates.ts';
import { holds } from '../reference/conditions/holds.ts';
import type { PromotionFacts, QuotedPromotion } from '../reference/promotions/promotion.ts';
import type { QuoteFields } from '../reference/quote-fields/fields.ts';
import { type DateRange, dateRangeOf, termOf, yearlyQuantities, yearsOf } from '../reference/quote-fields/term.ts';
import type { QuoteLine } from './line.ts';
import type { PolicyRates, QuotedProduct } from './price-basis.ts';

/** A discount that policy grants on one line, which needs no approval. */
export interface PolicyDiscount {
  pct: string;
  /** Absent when it is the discount that an option has in its bundle. */
  promotion?: QuotedPromotion;
  /** It is larger than the global account's discount, and takes the place of the quote's discount on this line. */
  replacesNegotiated: boolean;
}

export type PolicyDiscounts = (line: QuoteLine, product: QuotedProduct | undefined) => PolicyDiscount | undefined;

function wholeMonths({ start, end }: DateRange): number {
  const dayAfter = addDays(end, 1);
  const monthOf = (date: string): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  const months = monthOf(dayAfter) - monthOf(start);
  return addMonths(start, months) <= dayAfter ? months : months - 1;
}

/** The days for which a line keeps the quantity that it starts with. What is bought once is kept to the line's end. */
function keptRange(line: QuoteLine, product: QuotedProduct, term: DateRange, years: readonly DateRange[]): DateRange {
  const own = dateRangeOf(line, term);
  if (!line.quantities) return own;
  const quantities = yearlyQuantities(line, years);
  const first = Math.max(
    0,
    quantities.findIndex((quantity) => quantity > 0),
  );
  const isCut = (quantity: number, year: number): boolean => year > first && quantity < (quantities[first] ?? 0);
  const cut = product.calendar === 'ONE_TIME' ? -1 : quantities.findIndex(isCut);
  const [start = own.start, end = own.end] = [years[first]?.start, years[cut - 1]?.end];
  return { start: start > own.start ? start : own.start, end: end < own.end ? end : own.end };
}

/** A promotion, a bundle's discount and a global account's do not stack: the largest applies. */
export function policyDiscounts(fields: QuoteFields, { promotions = [], negotiated }: PolicyRates): PolicyDiscounts {
  const largestFirst = promotions.toSorted((left, right) => compareDecimals(right.discount_pct, left.discount_pct));
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const found = new Map<string, QuotedPromotion | undefined>();
  const lengths = new Map<string, number>();

  // Date arithmetic is slow, and a long quote has few different ranges.
  function monthsOf(range: DateRange): number {
    const key = range.start + range.end;
    const months = lengths.get(key) ?? wholeMonths(range);
    lengths.set(key, months);
    return months;
  }

  function promotionOf(line: QuoteLine, product: QuotedProduct): QuotedPromotion | undefined {
    // A contracted price never includes a promotion.
    if (largestFirst.length === 0 || line.baseline_unit_price !== undefined) return undefined;
    const term_months = monthsOf(keptRange(line, product, term, years));
    const key = `${term_months} ${product.sku}`;
    if (!found.has(key)) {
      const facts: PromotionFacts = {
        sku: product.sku,
        family: product.family,
        term_months,
        billing_frequency: fields.billing_frequency ?? 'ANNUAL',
        deal_type: fields.deal_type,
      };
      found.set(
        key,
        largestFirst.find(({ condition }) => holds(condition, facts)),
      );
    }
    return found.get(key);
  }

  return (line, product) => {
    if (!product || line.parent_id !== undefined) return undefined;
    const offered = promotionOf(line, product);
    const inBundle = line.bundle_discount_pct;
    if (!offered && inBundle === undefined) return undefined;
    const promotion = offered && compareDecimals(offered.discount_pct, inBundle ?? '0') > 0 ? offered : undefined;
    const pct = promotion?.discount_pct ?? inBundle ?? '0';
    const agreed = (product.discountable && negotiated?.discount_pct) || '0';
    return compareDecimals(pct, agreed) > 0 ? { pct, promotion, replacesNegotiated: !isZero(agreed) } : undefined;
  };
}
