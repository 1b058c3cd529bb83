import type { Feature } from '../platform/feature.ts';
import { attachmentHandlers } from './attachments.ts';
import { commentHandlers } from './comments.ts';
import { comparisonHandlers } from './compare.ts';
import { copyQuoteHandler } from './copy-quote.ts';
import { getQuoteHandler } from './get-quote.ts';
import { historyHandler } from './history.ts';
import { moveQuoteHandler } from './move-quote.ts';
import { quotesGridHandlers } from './quotes-grid.ts';
import { makePrimaryHandler, repriceHandler, saveShipmentsHandler, setLockHandler } from './small-changes.ts';

export const quotes: Feature = {
  handlers: [
    getQuoteHandler,
    moveQuoteHandler,
    copyQuoteHandler,
    makePrimaryHandler,
    setLockHandler,
    repriceHandler,
    saveShipmentsHandler,
    historyHandler,
    ...quotesGridHandlers,
    ...comparisonHandlers,
    ...commentHandlers,
    ...attachmentHandlers,
  ],
};
