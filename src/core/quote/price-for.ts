import { AppError, invalidField } from '../foundation/api/errors.ts';
import { parseDecimal } from '../foundation/money/decimal.ts';
import type { Actor } from '../reference/identity/user.ts';
import { priceQuote } from '../reference/pricing/price-quote.ts';
import type { PricingResult } from '../reference/pricing/result.ts';
import { toPricingInput } from './pricing-input.ts';
import type { Quote, QuoteContent } from './quote.ts';
import { priceLevelFor } from './rights.ts';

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
  if (priceLevelFor(user, quote) === 'net' || content.fields.sales_channel !== 'T2') return priceQuote(input);
  let result: PricingResult;
  try {
    result = priceQuote(input);
  } catch (error) {
    throw error instanceof AppError && error.fields?.adjustment?.includes('net total') ? tooLarge() : error;
  }
  if (parseDecimal(result.totals.reseller) + parseDecimal(result.adjustment) < 0n) throw tooLarge();
  return result;
}
