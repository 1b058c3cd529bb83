import type { PricingInput } from '../../../core/reference/pricing/model/types.ts';
import { executePricing } from '../../../core/reference/pricing/operations.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';

export const pricing: Feature = {
  handlers: [implement(executePricing, async (_ctx, input) => priceQuote(input as PricingInput))],
};
