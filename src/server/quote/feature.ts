import type { Feature } from '../foundation/platform/feature.ts';
import { attachmentHandlers } from './activity/attachments.ts';
import { commentHandlers } from './activity/comments.ts';
import { historyHandler } from './activity/history.ts';
import { getQuoteHandler } from './handlers/get-quote.ts';
import { makePrimaryHandler } from './handlers/make-primary.ts';
import { quoteOwnersHandler, quotesGridHandlers } from './handlers/quotes-grid.ts';
import { releaseHandler } from './handlers/release-quote.ts';
import { repriceHandler } from './handlers/reprice-quote.ts';
import { saveShipmentsHandler } from './handlers/save-shipments.ts';
import { setLockHandler } from './handlers/set-lock.ts';
import { comparisonHandlers } from './revisions/compare.ts';
import { explainedLineHandler } from './revisions/explained-lines.ts';

export const quotes: Feature = {
  handlers: [
    getQuoteHandler,
    makePrimaryHandler,
    setLockHandler,
    releaseHandler,
    repriceHandler,
    saveShipmentsHandler,
    historyHandler,
    ...quotesGridHandlers,
    quoteOwnersHandler,
    ...comparisonHandlers,
    explainedLineHandler,
    ...commentHandlers,
    ...attachmentHandlers,
  ],
};
