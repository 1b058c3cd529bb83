import { decimalsOf } from '../../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal, subtractDecimals, sumDecimals } from '../../../foundation/money/decimal.ts';
import { toPricingInput } from '../../../quote/pricing-input.ts';
import type { QuoteContent } from '../../../quote/quote.ts';
import type { Facts } from '../../../reference/conditions/tree.ts';
import { marginPct } from '../../../reference/costs/margin.ts';
import { discretionaryAt } from '../../../reference/pricing/discretionary.ts';
import type { Exposure } from '../../../reference/pricing/exposure.ts';
import type { Amounts } from '../../../reference/pricing/model/types.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import { priceFacts, testedMargin } from '../facts.ts';

/** A draft as it is being edited. */
export interface LiveQuote {
  content: QuoteContent;
  exposure: Exposure;
  totals: Amounts;
  usd_rate: string;
  /** Null when it is unknown, or the user may not see it. */
  cost: string | null;
}

/** The price facts at another quote-wide discount, or at the quote's own, given the net that it leads to. */
export function priceFactsAt(
  { content, exposure, totals, usd_rate, cost }: LiveQuote,
  net: string,
  discountPct?: string,
): Facts {
  const discretionary = discretionaryAt(exposure, discountPct);
  // On a change, rules test the list total and the margin of the charged lines only.
  function charged(level: keyof Amounts, total: string): string {
    const credits = content.basis.change?.credits.map(({ amounts }) => amounts[level]) ?? [];
    return subtractDecimals(total, sumDecimals(credits, exposure.decimals), exposure.decimals);
  }
  return priceFacts({
    totals: { list: charged('list', totals.list), net },
    discretionary,
    usd_rate,
    margin_pct: testedMargin(content, marginPct(charged('net', net), cost)),
  });
}

/** An estimate that differs only by the rounding of the lines, and takes the same time for any number of lines. */
export function estimatedNet({ exposure, totals }: LiveQuote, discountPct: string): string {
  const givenAt = (percent?: string): bigint =>
    parseDecimal(discretionaryAt(exposure, percent).given_away, exposure.decimals);
  return formatDecimal(
    parseDecimal(totals.net, exposure.decimals) + givenAt() - givenAt(discountPct),
    exposure.decimals,
  );
}

/** Prices every line again. */
export function exactNet({ content }: LiveQuote, discount_pct: string): string {
  const { adjustment = '0', ...input } = toPricingInput(content);
  return sumDecimals([priceQuote({ ...input, discount_pct }).totals.net, adjustment], decimalsOf(input.currency_code));
}
