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
import { accept, voidAcceptance } from './accept-quote.ts';
import { archive, restore } from './archive-quote.ts';
import { book, reverseBooking } from './book-quote.ts';
import { checkProducts, checkShipping } from './readiness.ts';
import { recall } from './submit-quote.ts';

/** Checks the step that is being left, and gives the move to the next. Shipping is skipped when nothing ships. */
async function nextStep(ctx: UserContext, quote: Quote): Promise<QuoteAction> {
  checkMayTake(ctx, quote, 'go_to_terms');
  const content = await loadContent(ctx, quote);
  await checkProducts(ctx, quote, content);
  if (quote.status_id === 'INCOMPLETE' && shippedLines(content).length > 0) return 'go_to_shipping';
  await checkShipping(ctx, quote, content);
  return 'go_to_terms';
}

function requireReason(reason: string | undefined): string {
  if (!reason) throw invalidField('reason', 'Please give a reason.');
  return reason;
}

export const moveQuoteHandler = implement(moveQuote, (ctx, { action: asked, reason, purchase_order, ...seen }) =>
  changeSeenQuote(ctx, seen, async (ctx, quote) => {
    const action = asked === 'continue' ? await nextStep(ctx, quote) : asked;
    checkMayTake(ctx, quote, action);
    if (asked === 'go_to_shipping' && shippedLines(await loadContent(ctx, quote)).length === 0) {
      throw new AppError('CONFLICT', 'Nothing on this quote ships.');
    }
    switch (action) {
      case 'recall':
        return recall(ctx, quote, reason);
      case 'accept':
        if (!purchase_order) throw invalidField('purchase_order', 'Please enter the purchase order number.');
        return accept(ctx, quote, purchase_order);
      case 'void_acceptance':
        return voidAcceptance(ctx, quote, requireReason(reason));
      case 'book':
        return book(ctx, quote);
      case 'reverse_booking':
        return reverseBooking(ctx, quote, requireReason(reason));
      case 'archive':
        return archive(ctx, quote, reason);
      case 'restore':
        return restore(ctx, quote, reason);
      default:
        return transition(ctx, quote, action, { reason });
    }
  }),
);
