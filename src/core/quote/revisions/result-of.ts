import { priceQuote } from '../../reference/pricing/price-quote.ts';
import type { PricingResult } from '../../reference/pricing/result.ts';
import type { Frozen } from '../frozen.ts';
import { toPricingInput } from '../pricing-input.ts';
import type { QuoteContent } from '../quote.ts';

/** The stored amounts of a frozen revision. Only a draft is priced. */
export function resultOf(content: QuoteContent, frozen: Frozen | null): PricingResult {
  return frozen?.result ?? priceQuote(toPricingInput(content));
}
