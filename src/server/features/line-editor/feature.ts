import { checkQuoteBundles, editQuote, priceProductsForQuote } from '../../../core/features/line-editor/operations.ts';
import { getQuoteVersion } from '../../../core/quote/operations.ts';
import { isDraft } from '../../../core/quote/status.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { activityMarkOf } from '../../quote/activity/activity-mark.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { bundleProblems } from './bundle-problems.ts';
import { compactEditLogs } from './compact-edit-log.ts';
import { lastEditorOf } from './edit-log.ts';
import { applyEdit } from './edit-quote.ts';
import { priceProducts } from './price-products.ts';

export const lineEditor: Feature = {
  handlers: [
    implement(editQuote, async (ctx, edit) => ({ version: await applyEdit(ctx, edit) })),
    implement(getQuoteVersion, async (ctx, { id }) => {
      const quote = await loadQuote(ctx, id);
      return {
        version: quote.version,
        edited_by: await lastEditorOf(ctx, quote),
        activity: await activityMarkOf(ctx, quote),
      };
    }),
    implement(checkQuoteBundles, async (ctx, { id }) => {
      const quote = await loadQuote(ctx, id);
      return isDraft(quote.status_id) ? bundleProblems(ctx, quote, await loadContent(ctx, quote)) : [];
    }),
    implement(priceProductsForQuote, (ctx, { id, skus }) => priceProducts(ctx, id, skus)),
  ],
  jobs: [compactEditLogs],
};
