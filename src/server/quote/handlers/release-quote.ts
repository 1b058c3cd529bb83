import { sql } from 'kysely';
import { AppError, changedSinceLoaded } from '../../../core/foundation/api/errors.ts';
import { releaseChanged } from '../../../core/quote/events.ts';
import { releaseQuote } from '../../../core/quote/operations.ts';
import { mayRelease, mayWorkOn } from '../../../core/quote/rights.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { notYours } from '../record/change-draft.ts';
import { lockQuote } from '../record/load-quote.ts';

export const releaseHandler = implement(releaseQuote, (ctx, { id, revision, is_released }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (!mayWorkOn(ctx.actor, quote)) throw notYours();
    if (quote.revision !== revision) throw changedSinceLoaded(quote.number);
    if (quote.is_released === is_released) return;
    if (!mayRelease(ctx.actor, quote)) {
      throw new AppError(
        'CONFLICT',
        'Only an unapproved quote that is sold through a partner can be released or hidden.',
      );
    }
    const change = sql.raw(is_released ? 'array_append' : 'array_remove');
    await ctx.db
      .updateTable('quotes')
      .set({ released_revisions: sql`${change}(released_revisions, revision)` })
      .where('id', '=', id)
      .execute();
    await record(ctx, releaseChanged, id, { is_released, revision });
  }),
);
