import type { Feature } from '../../foundation/platform/feature.ts';
import { acceptOfferHandler } from './accept-quote.ts';
import { applyCounterOfferHandler } from './apply-counter-offer.ts';
import { moveQuoteHandler } from './move-quote.ts';
import { issueBudgetaryHandler, submitHandler } from './submit-quote.ts';

export const quoteLife: Feature = {
  handlers: [moveQuoteHandler, submitHandler, applyCounterOfferHandler, issueBudgetaryHandler, acceptOfferHandler],
};
