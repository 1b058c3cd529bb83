import { sql } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { jobsRetried } from '../../../core/foundation/jobs/events.ts';
import { JOBS_PER_PAGE, listJobs, retryFailedJobs, retryJob } from '../../../core/foundation/jobs/queue-operations.ts';
import { record } from '../audit/record.ts';
import { type Handler, implement } from '../http/handler.ts';
import { type Context, inTransaction } from '../platform/context.ts';

/** A waiting job is only brought forward. A failed one gets all its attempts again. */
async function retry(ctx: Context, id?: number): Promise<number> {
  const failed = sql<boolean>`status = 'failed'`;
  const retried = await ctx.db
    .updateTable('jobs')
    .set({
      status: 'waiting',
      due_at: ctx.now(),
      finished_at: null,
      attempts: sql`case when ${failed} then 0 else attempts end`,
    })
    .where(id === undefined ? failed : sql<boolean>`id = ${id} and status in ('waiting', 'failed')`)
    .returning('kind')
    .execute();
  const kinds = [...new Set(retried.map(({ kind }) => kind))];
  if (retried.length > 0) await record(ctx, jobsRetried, String(id ?? 'failed'), { count: retried.length, kinds });
  return retried.length;
}

export const queueHandlers: Handler[] = [
  implement(listJobs, async (ctx, { status, page }) => {
    const rows = await ctx.db
      .selectFrom('jobs')
      .select(['id', 'kind', 'description', 'status', 'attempts', 'error', 'created_at', 'due_at'])
      .where('status', 'in', status === 'failed' ? ['failed'] : ['waiting', 'running'])
      .orderBy('id', status === 'failed' ? 'desc' : 'asc')
      .offset(page * JOBS_PER_PAGE)
      .limit(JOBS_PER_PAGE + 1)
      .execute();
    const counts = await sql<{ waiting: number; failed: number }>`
      select (select count(*) from jobs where status in ('waiting', 'running')) as waiting,
        (select count(*) from jobs where status = 'failed') as failed`.execute(ctx.db);
    return {
      jobs: rows.slice(0, JOBS_PER_PAGE),
      has_more: rows.length > JOBS_PER_PAGE,
      counts: counts.rows[0] ?? { waiting: 0, failed: 0 },
      is_mail_set_up: ctx.env.SMTP_URL !== undefined,
    };
  }),

  implement(retryJob, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      if ((await retry(ctx, id)) === 0) throw new AppError('CONFLICT', 'This work is running or has finished.');
      return null;
    }),
  ),

  implement(retryFailedJobs, (ctx) => inTransaction(ctx, async (ctx) => ({ count: await retry(ctx) }))),
];
