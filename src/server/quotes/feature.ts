import type { Feature } from '../platform/feature.ts';
import { attachmentHandlers } from './attachments.ts';
import { commentHandlers } from './comments.ts';
import { comparisonHandlers } from './compare.ts';
import { copyQuoteHandler } from './copy-quote.ts';
import { createQuoteHandler, prepareQuoteHandler } from './create-quote.ts';
import { getQuoteHandler } from './get-quote.ts';
import { historyHandler } from './history.ts';
import { makePrimaryHandler } from './make-primary.ts';
import { moveQuoteHandler } from './move-quote.ts';
import { opportunityChangeHandlers } from './opportunity-changes.ts';
import { quotesGridHandlers } from './quotes-grid.ts';
import { repriceHandler } from './reprice-quote.ts';
import { saveShipmentsHandler } from './save-shipments.ts';
import { setLockHandler } from './set-lock.ts';
import { issueBudgetaryHandler, submitHandler } from './submit-quote.ts';

export const quotes: Feature = {
  handlers: [
    prepareQuoteHandler,
    createQuoteHandler,
    getQuoteHandler,
    moveQuoteHandler,
    submitHandler,
    issueBudgetaryHandler,
    copyQuoteHandler,
    makePrimaryHandler,
    setLockHandler,
    repriceHandler,
    saveShipmentsHandler,
    historyHandler,
    ...quotesGridHandlers,
    ...opportunityChangeHandlers,
    ...comparisonHandlers,
    ...commentHandlers,
    ...attachmentHandlers,
  ],
};
