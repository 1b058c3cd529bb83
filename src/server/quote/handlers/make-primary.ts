import { AppError } from '../../../core/foundation/api/errors.ts';
import { makeQuotePrimary } from '../../../core/quote/operations.ts';
import { mayWorkOn } from '../../../core/quote/rights.ts';
import { implement } from '../../foundation/http/handler.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { notYours } from '../record/change-draft.ts';
import { lockQuote } from '../record/load-quote.ts';
import { acceptedSibling, makePrimary } from '../record/primary.ts';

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
