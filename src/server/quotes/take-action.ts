import { AppError } from '../../core/api/errors.ts';
import type { QuoteAction } from '../../core/quotes/life.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { quoteFor } from '../../core/quotes/redact.ts';
import { hasRightTo, isStoppedByLock } from '../../core/quotes/rights.ts';
import { inTransaction, type UserContext } from '../platform/context.ts';
import { locked } from './edit-quote.ts';
import { lockQuote } from './load-quote.ts';
import { checkTransition } from './transition.ts';

export function checkMayTake(ctx: UserContext, quote: Quote, action: QuoteAction): void {
  if (!hasRightTo(ctx.actor, quote, action))
    throw new AppError('FORBIDDEN', `Your roles do not allow this on ${quote.number}.`);
  checkTransition(quote, action);
  if (isStoppedByLock(quote, action)) throw locked(quote);
}

/** Changes a quote under its lock, at the version seen, and answers with the quote as the user may know it. */
export function changeSeenQuote(
  ctx: UserContext,
  seen: { id: string; version: number },
  change: (ctx: UserContext, quote: Quote) => Promise<Quote>,
): Promise<Quote> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await lockQuote(ctx, seen.id, seen.version);
    return quoteFor(ctx.actor, await change(ctx, quote));
  });
}
