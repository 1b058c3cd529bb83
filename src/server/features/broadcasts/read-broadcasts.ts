import { sql } from 'kysely';
import { listMyBroadcasts, markBroadcastsRead } from '../../../core/features/broadcasts/operations.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import { getMyBroadcastCount } from '../../../core/reference/session/poll-operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';

function runningBroadcasts({ db, actor, now }: UserContext): Promise<OutputOf<typeof listMyBroadcasts>> {
  const isRead = sql<boolean>`exists (select from broadcast_reads where broadcast_id = broadcasts.id and user_id = ${actor.id})`;
  return db
    .selectFrom('broadcasts')
    .select(['id', 'title', 'message', 'is_urgent', 'starts_at', isRead.as('is_read')])
    .where('starts_at', '<=', now())
    .where((eb) => eb('ends_at', 'is', null).or('ends_at', '>', now()))
    .where(sql<boolean>`(roles = '{}' or roles && ${actor.roles.map(({ value }) => value)}::text[])`)
    .$if(actor.partner_account_id !== null, (query) => query.where('includes_partners', '=', true))
    .orderBy('starts_at', 'desc')
    .execute();
}

export const readBroadcastHandlers = [
  implement(listMyBroadcasts, runningBroadcasts),

  implement(getMyBroadcastCount, async (ctx) => {
    const unread = (await runningBroadcasts(ctx)).filter(({ is_read }) => !is_read);
    return [{ unread_count: unread.length, urgent_count: unread.filter(({ is_urgent }) => is_urgent).length }];
  }),

  implement(markBroadcastsRead, async (ctx, { ids }) => {
    const reads = (await runningBroadcasts(ctx))
      .filter(({ id }) => ids.includes(id))
      .map(({ id }) => ({ broadcast_id: id, user_id: ctx.actor.id }));
    if (reads.length > 0) {
      await ctx.db
        .insertInto('broadcast_reads')
        .values(reads)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    return null;
  }),
];
