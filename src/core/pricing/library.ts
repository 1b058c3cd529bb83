export type { PricingInput, PricingLine, PricingProduct } from './types.ts';
