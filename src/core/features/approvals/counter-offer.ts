import { compareDecimals, formatDecimal, parseDecimal, trimDecimal } from '../../foundation/money/decimal.ts';
import { formatPercent } from '../../foundation/money/format.ts';
import type { PriceBasis } from '../../quote/price-basis.ts';
import { toBaselineInput, toPricingHeader, toPricingInput } from '../../quote/pricing-input.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import type { Facts, Predicate } from '../../reference/conditions/tree.ts';
import { discretionaryDiscount, exposureOf, roomBelow } from '../../reference/pricing/discretionary.ts';
import type { Commitment } from './commitment.ts';
import { whyItLapsed } from './re-approval.ts';
import { firstNotch, percentAt } from './turning-points.ts';

export function isCounterOffer({ status, counter_pct }: { status: string; counter_pct: string | null }): boolean {
  return status === 'rejected' && counter_pct !== null;
}

/** Whether the discounts of the whole quote and of its worst line are both at most a figure. */
export function isWithin({ discount_pct, worst_line_pct }: Partial<Facts>, percent: string): boolean {
  return [discount_pct, worst_line_pct].every((discount) => compareDecimals(String(discount), percent) <= 0);
}

/** A smaller discount raises the net. The approver asked for that, so the rise does not count as the deal growing. */
function withLessGiven(countered: Commitment, now: Commitment): Commitment {
  function raised(net: unknown, given: string): string {
    const saved = parseDecimal(String(countered.facts[given])) - parseDecimal(String(now.facts[given]));
    return formatDecimal(parseDecimal(String(net)) + (saved > 0n ? saved : 0n));
  }
  const net_usd = raised(countered.facts.net_usd, 'given_away_usd');
  // Rounding each line can raise the net by slightly more than the discount that was withdrawn.
  const isSameList = countered.facts.list_usd === now.facts.list_usd;
  return {
    ...countered,
    net: raised(countered.net, 'given_away'),
    facts: { ...countered.facts, net_usd: isSameList ? (now.facts.net_usd ?? null) : net_usd },
  };
}

/** Why a counter-offer is not an approval of a later revision, or nothing when it is one. */
export function whyCounterLapsed(
  tests: readonly Predicate[],
  percent: string,
  countered: Commitment,
  now: Commitment,
): string | undefined {
  if (!isWithin(now.facts, percent)) return `the quote or its worst line is above ${formatPercent(percent)}`;
  return whyItLapsed(tests, withLessGiven(countered, now), now);
}

/** The draft without its adjustment, and with no discount above the ceiling. */
function capped({ fields, lines, basis }: QuoteContent, ceiling: string): QuoteContent {
  const isAbove = (discount: string | undefined): boolean => compareDecimals(discount ?? '0', ceiling) > 0;
  const lowersHeader = isAbove(toPricingHeader(fields, basis.rates).discount_pct);
  return {
    fields: { ...fields, adjustment: null, ...(lowersHeader && { discount_pct: ceiling }) },
    lines: lines.map((line) => (isAbove(line.discount_pct) ? { ...line, discount_pct: ceiling } : line)),
    basis,
  };
}

/** Gives back as much of the adjustment as the figure allows, since on a renewal it may be the whole discount. */
function withAdjustment(lowered: QuoteContent, current: PriceBasis, percent: string, wanted: string): QuoteContent {
  const room = roomBelow(exposureOf(toPricingInput(lowered), toBaselineInput(lowered, current)), percent);
  if (compareDecimals(room, '0') <= 0) return lowered;
  const adjustment = compareDecimals(wanted, `-${room}`) < 0 ? `-${room}` : wanted;
  return { ...lowered, fields: { ...lowered.fields, adjustment } };
}

/**
 * Lowers a draft's discounts just enough to meet a counter-offer. Returns nothing if even a 0% discount would not meet
 * it, as when a hand-entered price or a partner's rate already gives more.
 */
export function meetCounterOffer(
  content: QuoteContent,
  current: PriceBasis,
  percent: string,
): QuoteContent | undefined {
  const at = (notch: number): QuoteContent => capped(content, trimDecimal(percentAt(notch)));
  function exceeds(notch: number): boolean {
    const tried = at(notch);
    const { quote_pct, worst_line_pct } = discretionaryDiscount(toPricingInput(tried), toBaselineInput(tried, current));
    return !isWithin({ discount_pct: quote_pct, worst_line_pct }, percent);
  }
  const first = firstNotch(exceeds);
  if (first === 0) return undefined;
  const { adjustment } = content.fields;
  return adjustment ? withAdjustment(at(first - 1), current, percent, adjustment) : at(first - 1);
}
