import { lockChanged } from '../../../core/quote/events.ts';
import { setQuoteLock } from '../../../core/quote/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { lockQuote } from '../record/load-quote.ts';

export const setLockHandler = implement(setQuoteLock, (ctx, { id, is_locked }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (quote.is_locked === is_locked) return;
    await ctx.db.updateTable('quotes').set({ is_locked }).where('id', '=', id).execute();
    await record(ctx, lockChanged, id, { is_locked });
  }),
);
