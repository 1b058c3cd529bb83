import { sql } from 'kysely';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { defineJob, dropFailedJobs, enqueue } from '../../../foundation/jobs/job.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { isConnected } from '../salesforce/connection.ts';

/** With waits that grow to half an hour, this outlasts three days without Salesforce. */
const MAX_ATTEMPTS = 150;
/** Lets a run of edits share one sync, since an org has only so many API calls a day. */
const SETTLE_MINUTES = 5 / 60;

export const syncJob = defineJob<{ sync_id: number }>('sync-opportunity', MAX_ATTEMPTS, 'crm');

export interface SyncRequest {
  opportunity_id: string;
  quote_id: string | null;
  /** What brought it about, for the log. */
  cause: string;
  /** `settled` waits for edits to pause. `now` runs at once, even during the wait after a failed attempt. */
  when?: 'settled' | 'next' | 'now';
  replaced_line_ids?: string[];
}

/**
 * Queues a write-back, in the transaction of the change. A sync carries no data: it writes what is true when it runs,
 * and an opportunity's syncs run in turn, so a request can join one that has yet to start.
 */
export async function requestSync(ctx: Context, request: SyncRequest): Promise<void> {
  if (!isConnected(ctx.env)) return;
  const { opportunity_id, quote_id, cause, when = 'next', replaced_line_ids = [] } = request;
  const { provisional_id, name } = await ctx.db
    .selectFrom('opportunities')
    .select(['provisional_id', 'name'])
    .where('id', '=', opportunity_id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const orderKey = `crm:${provisional_id ?? opportunity_id}`;
  const stated = { quote_id, cause, requested_by: ctx.actor?.name ?? null, requested_at: ctx.now() };

  const joined = await ctx.db
    .updateTable('crm_syncs')
    .set({ ...stated, replaced_line_ids: sql`replaced_line_ids || ${replaced_line_ids}::text[]` })
    .where('opportunity_id', '=', opportunity_id)
    .where(sql<boolean>`(status = 'retrying' or (status = 'waiting' and attempts = 0))`)
    .returning('id')
    .executeTakeFirst();
  if (!joined) {
    const { id } = await ctx.db
      .insertInto('crm_syncs')
      .values({ ...stated, opportunity_id, replaced_line_ids })
      .returning('id')
      .executeTakeFirstOrThrow();
    const dueAt = addMinutes(ctx.now(), when === 'settled' ? SETTLE_MINUTES : 0);
    // This sync does the work of any that failed before it. The sync log keeps those.
    await dropFailedJobs(ctx, orderKey);
    await enqueue(ctx, syncJob, { sync_id: id }, { orderKey, dueAt, topic: orderKey, description: name });
  }
  if (when === 'settled') return;
  const waiting = ctx.db
    .updateTable('jobs')
    .set({ due_at: ctx.now() })
    .where('order_key', '=', orderKey)
    .where('status', '=', 'waiting');
  await (when === 'now' ? waiting : waiting.where('attempts', '=', 0)).execute();
  if (when === 'now') {
    await ctx.db
      .updateTable('crm_syncs')
      .set({ status: 'waiting' })
      .where('opportunity_id', '=', opportunity_id)
      .where('status', '=', 'retrying')
      .execute();
  }
}
