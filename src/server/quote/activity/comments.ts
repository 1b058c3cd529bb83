import { randomUUID } from 'node:crypto';
import { commentAdded } from '../../../core/quote/events.ts';
import { addComment, listComments } from '../../../core/quote/record-operations.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { idForContent } from '../../foundation/receipts/id-for-content.ts';
import { loadQuote } from '../record/load-quote.ts';
import { isSharedWith } from './shared-with.ts';

export const commentHandlers = [
  implement(listComments, async (ctx, { id }) => {
    await loadQuote(ctx, id);
    return ctx.db
      .selectFrom('quote_comments')
      .innerJoin('users', 'users.id', 'author_id')
      .select(['quote_comments.id', 'users.name as author_name', 'text', 'is_internal', 'quote_comments.created_at'])
      .where('quote_id', '=', id)
      .where(isSharedWith(ctx.actor))
      .orderBy('position')
      .execute();
  }),

  implement(addComment, (ctx, input) =>
    inTransaction(ctx, async (ctx) => {
      const { id: quote_id, comment_id = randomUUID(), text } = input;
      await loadQuote(ctx, quote_id);
      const is_internal = input.is_internal && can(ctx.actor, 'see_internal_details');
      const stored = await ctx.db
        .selectFrom('quote_comments')
        .select(['quote_id', 'text'])
        .where('id', '=', comment_id)
        .executeTakeFirst();
      const id = idForContent(comment_id, { quote_id, text }, stored);
      const added = await ctx.db
        .insertInto('quote_comments')
        .values({ id, quote_id, text, is_internal, author_id: ctx.actor.id, created_at: ctx.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (added) await record(ctx, commentAdded, quote_id, { is_internal });
      return null;
    }),
  ),
];
