import { randomUUID } from 'node:crypto';
import { can } from '../../core/identity/capabilities.ts';
import { commentAdded } from '../../core/quotes/events.ts';
import { addComment, listComments } from '../../core/quotes/record-operations.ts';
import { record } from '../audit/record.ts';
import { implement } from '../http/handler.ts';
import { inTransaction } from '../platform/context.ts';
import { loadQuote } from './load-quote.ts';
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
      const { id: quote_id, comment_id: id = randomUUID(), text } = input;
      await loadQuote(ctx, quote_id);
      const is_internal = input.is_internal && can(ctx.actor, 'see_internal_details');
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
