import { editQuote, getQuoteVersion, priceProductsForQuote } from '../../core/workbench/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { loadQuote } from '../quotes/load-quote.ts';
import { lastEditorOf } from './edit-log.ts';
import { applyEdit } from './edit-quote.ts';
import { priceProducts } from './price-products.ts';

export const workbench: Feature = {
  handlers: [
    implement(editQuote, async (ctx, edit) => ({ version: await applyEdit(ctx, edit) })),
    implement(getQuoteVersion, async (ctx, { id }) => {
      const quote = await loadQuote(ctx, id);
      return { version: quote.version, edited_by: await lastEditorOf(ctx, quote) };
    }),
    implement(priceProductsForQuote, (ctx, { id, skus }) => priceProducts(ctx, id, skus)),
  ],
};
