import { type AppError, invalidField } from '../foundation/api/errors.ts';
import { parseDecimal } from '../foundation/money/decimal.ts';
import type { Actor } from '../reference/identity/user.ts';
import { priceQuote } from '../reference/pricing/price-quote.ts';
import type { PricingResult } from '../reference/pricing/result.ts';
import { toPricingInput } from './pricing-input.ts';
import type { Quote, QuoteContent } from './quote.ts';
import { seesBuyersTerms } from './rights.ts';

const tooLarge = (): AppError =>
  invalidField('adjustment', 'An adjustment may not take off more than half of your price. Give a discount instead.');

/**
 * Prices the content that a user is saving. Pricing refuses an adjustment that exceeds the net, and names the net, so a
 * two-tier deal's reseller is held to a limit that comes from their own price.
 */
export function priceFor(
  user: Actor,
  quote: Pick<Quote, 'distributor_account_id'>,
  content: QuoteContent,
): PricingResult {
  const input = toPricingInput(content);
  const adjustment = parseDecimal(input.adjustment ?? '0');
  if (adjustment < 0n && !seesBuyersTerms(user, quote, content.fields.sales_channel)) {
    const { reseller, net } = priceQuote({ ...input, adjustment: undefined }).totals;
    if (parseDecimal(reseller) + 2n * adjustment < 0n || parseDecimal(net) + adjustment < 0n) throw tooLarge();
  }
  return priceQuote(input);
}
