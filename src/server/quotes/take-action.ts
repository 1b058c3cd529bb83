import { AppError } from '../../core/api/errors.ts';
import type { QuoteAction } from '../../core/quotes/life.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { hasRightTo, isStoppedByLock } from '../../core/quotes/rights.ts';
import type { UserContext } from '../platform/context.ts';
import { locked } from './edit-quote.ts';
import { checkTransition } from './transition.ts';

export function checkMayTake(ctx: UserContext, quote: Quote, action: QuoteAction): void {
  if (!hasRightTo(ctx.actor, quote, action))
    throw new AppError('FORBIDDEN', `Your roles do not allow this on ${quote.number}.`);
  checkTransition(quote, action);
  if (isStoppedByLock(quote, action)) throw locked(quote);
}
