import { sql } from 'kysely';
import { broadcastCreated, broadcastDeleted, broadcastEdited } from '../../../core/features/broadcasts/events.ts';
import {
  type Broadcast,
  createBroadcast,
  deleteBroadcast,
  listBroadcasts,
  updateBroadcast,
} from '../../../core/features/broadcasts/operations.ts';
import { invalidField, notFound, changedSinceLoaded } from '../../../core/foundation/api/errors.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';

function checkedStart(starts_at: string, ends_at: string | null): string {
  if (ends_at && Date.parse(ends_at) <= Date.parse(starts_at))
    throw invalidField('ends_at', 'The end must come after the start.');
  return starts_at;
}

export const manageBroadcastHandlers = [
  implement(listBroadcasts, (ctx) =>
    ctx.db
      .selectFrom('broadcasts')
      .selectAll()
      .select([
        sql<Broadcast['status']>`case when ends_at <= ${ctx.now()} then 'Expired'
          when starts_at > ${ctx.now()} then 'Scheduled' else 'Active' end`.as('status'),
        sql<number>`(select count(*)::int from broadcast_reads where broadcast_id = broadcasts.id)`.as('read_count'),
      ])
      .orderBy('starts_at', 'desc')
      .execute(),
  ),

  implement(createBroadcast, (ctx, fields) =>
    inTransaction(ctx, async (ctx) => {
      const created = await ctx.db
        .insertInto('broadcasts')
        .values({ ...fields, starts_at: checkedStart(fields.starts_at ?? ctx.now(), fields.ends_at) })
        .returning('id')
        .executeTakeFirstOrThrow();
      await record(ctx, broadcastCreated, created.id, { title: fields.title });
      return created;
    }),
  ),

  implement(updateBroadcast, (ctx, { id, version, ...fields }) =>
    inTransaction(ctx, async (ctx) => {
      const before = await ctx.db
        .selectFrom('broadcasts')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirstOrThrow(() => notFound('broadcast'));
      if (before.version !== version) {
        throw changedSinceLoaded('This broadcast');
      }
      const starts_at = checkedStart(fields.starts_at ?? ctx.now(), fields.ends_at);
      await ctx.db
        .updateTable('broadcasts')
        .set({ ...fields, starts_at, version: version + 1 })
        .where('id', '=', id)
        .execute();
      if (before.title !== fields.title || before.message !== fields.message) {
        await ctx.db.deleteFrom('broadcast_reads').where('broadcast_id', '=', id).execute();
      }
      await record(ctx, broadcastEdited, id, { title: fields.title });
      return null;
    }),
  ),

  implement(deleteBroadcast, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db.deleteFrom('broadcasts').where('id', '=', id).returning('title').executeTakeFirst();
      if (deleted) await record(ctx, broadcastDeleted, id, deleted);
      return null;
    }),
  ),
];
