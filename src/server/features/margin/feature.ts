import type { Feature } from '../../foundation/platform/feature.ts';
import { overrideCostHandler } from './override-cost.ts';
import { quoteMarginHandler } from './quote-margin.ts';

export const margin: Feature = { handlers: [quoteMarginHandler, overrideCostHandler] };
