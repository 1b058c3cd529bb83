import type { Feature } from '../../foundation/platform/feature.ts';
import { copyQuoteHandler } from './copy-quote.ts';
import { createQuoteHandler, prepareQuoteHandler } from './create-quote.ts';
import { copyLegacyQuoteHandler } from './legacy-quote.ts';
import { opportunityChangeHandlers } from './opportunity-changes.ts';

export const quoteCreation: Feature = {
  handlers: [
    prepareQuoteHandler,
    createQuoteHandler,
    copyQuoteHandler,
    copyLegacyQuoteHandler,
    ...opportunityChangeHandlers,
  ],
};
