import { AppError } from '../../core/api/errors.ts';
import { makeQuotePrimary } from '../../core/quotes/operations.ts';
import { mayWorkOn } from '../../core/quotes/rights.ts';
import { implement } from '../http/handler.ts';
import { answerWithQuote } from './answer-with-quote.ts';
import { notYours } from './edit-quote.ts';
import { lockQuote } from './load-quote.ts';
import { acceptedSibling, makePrimary } from './primary.ts';

export const makePrimaryHandler = implement(makeQuotePrimary, (ctx, { id }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (!mayWorkOn(ctx.actor, quote)) throw notYours();
    if (quote.status_id === 'ARCHIVED' || quote.quote_type === 'LEGACY') {
      throw new AppError('CONFLICT', 'An archived or legacy quote cannot be primary.');
    }
    const accepted = await acceptedSibling(ctx, quote);
    if (accepted) throw new AppError('CONFLICT', `${accepted} has been accepted, so it stays the primary quote.`);
    await makePrimary(ctx, quote);
  }),
);
