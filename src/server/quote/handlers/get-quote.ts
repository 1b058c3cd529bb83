import { isDeepStrictEqual } from 'node:util';
import { getQuote } from '../../../core/quote/operations.ts';
import type { PriceBasis } from '../../../core/quote/price-basis.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import { basisFor, contentFor, quoteFor } from '../../../core/quote/redact.ts';
import { frozenFor } from '../../../core/quote/revisions/redact-frozen.ts';
import { isDraft } from '../../../core/quote/status.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inSnapshot } from '../../foundation/platform/context.ts';
import { loadContent, loadQuote, loadShipments } from '../record/load-quote.ts';
import { currentBasis, skusOf, withChange } from '../record/price-basis.ts';
import { findRevision } from '../revisions/revisions.ts';

function isSameBasis(kept: PriceBasis, current: PriceBasis): boolean {
  // The stored value has been through JSON, which drops undefined properties.
  const stored = JSON.parse(JSON.stringify(current)) as PriceBasis;
  return isDeepStrictEqual([kept.rates, productsBySku(kept)], [stored.rates, productsBySku(stored)]);
}

export const getQuoteHandler = implement(getQuote, (ctx, { id }) =>
  inSnapshot(ctx, async (ctx) => {
    const quote = await loadQuote(ctx, id);
    const snapshot = isDraft(quote.status_id) ? undefined : (await findRevision(ctx, id, quote.revision))?.snapshot;
    const content = snapshot ?? (await loadContent(ctx, quote));
    const current = isDraft(quote.status_id)
      ? withChange(await currentBasis(ctx, quote, skusOf(content.lines)), content.basis.change)
      : null;
    return {
      ...contentFor(ctx.actor, quote, content),
      quote: quoteFor(ctx.actor, quote),
      current_basis: current && !isSameBasis(content.basis, current) ? basisFor(ctx.actor, quote, current) : null,
      shipments: snapshot?.shipments ?? (await loadShipments(ctx, quote, content)),
      frozen: snapshot ? frozenFor(ctx.actor, quote, snapshot) : null,
    };
  }),
);
