import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { moveQuote } from '../../../core/quote/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { shippedLines } from '../../../core/quote/shipping.ts';
import type { QuoteAction } from '../../../core/quote/transitions.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { changeSeenQuote } from '../../quote/record/answer-with-quote.ts';
import { loadContent } from '../../quote/record/load-quote.ts';
import { checkMayTake } from '../../quote/transitions/take-action.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { checkProducts, checkShipping } from './readiness.ts';

/** Checks the step that is being left, and gives the move to the next. Shipping is skipped when nothing ships. */
async function nextStep(ctx: UserContext, quote: Quote): Promise<QuoteAction> {
  checkMayTake(ctx, quote, 'go_to_terms');
  const content = await loadContent(ctx, quote);
  await checkProducts(ctx, content);
  if (quote.status_id === 'INCOMPLETE' && shippedLines(content).length > 0) return 'go_to_shipping';
  await checkShipping(ctx, quote, content);
  return 'go_to_terms';
}

export const moveQuoteHandler = implement(moveQuote, (ctx, { action: asked, reason, purchase_order, ...seen }) =>
  changeSeenQuote(ctx, seen, async (ctx, quote) => {
    const action = asked === 'continue' ? await nextStep(ctx, quote) : asked;
    checkMayTake(ctx, quote, action);
    if (asked === 'go_to_shipping' && shippedLines(await loadContent(ctx, quote)).length === 0) {
      throw new AppError('CONFLICT', 'Nothing on this quote ships.');
    }
    if ((action === 'void_acceptance' || action === 'reverse_booking') && !reason)
      throw invalidField('reason', 'Please give a reason.');
    if (action === 'accept' && !purchase_order)
      throw invalidField('purchase_order', 'Please enter the purchase order number.');
    return transition(ctx, quote, action, { reason, purchase_order });
  }),
);
