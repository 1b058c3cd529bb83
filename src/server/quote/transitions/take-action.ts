import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { hasRightTo, isStoppedByLock } from '../../../core/quote/rights.ts';
import type { QuoteAction } from '../../../core/quote/transitions.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { locked } from '../record/change-draft.ts';
import { checkTransition } from './transition.ts';

export function checkMayTake(ctx: UserContext, quote: Quote, action: QuoteAction): void {
  if (!hasRightTo(ctx.actor, quote, action))
    throw new AppError('FORBIDDEN', `Your roles do not allow this on ${quote.number}.`);
  checkTransition(quote, action);
  if (isStoppedByLock(quote, action)) throw locked(quote);
}
