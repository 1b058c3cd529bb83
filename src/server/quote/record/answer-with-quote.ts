import type { Quote } from '../../../core/quote/quote.ts';
import { quoteFor } from '../../../core/quote/redact.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from './load-quote.ts';

/** Runs a change, and answers with the quote as it then stands. */
export function answerWithQuote(
  ctx: UserContext,
  id: string,
  change: (ctx: UserContext) => Promise<unknown>,
): Promise<Quote> {
  return inTransaction(ctx, async (ctx) => {
    await change(ctx);
    return quoteFor(ctx.actor, await loadQuote(ctx, id));
  });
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
