import { executePricing } from '../../core/pricing/operations.ts';
import { priceQuote } from '../../core/pricing/price-quote.ts';
import type { PricingInput } from '../../core/pricing/types.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';

export const pricing: Feature = {
  handlers: [implement(executePricing, async (_ctx, input) => priceQuote(input as PricingInput))],
};
