import { sql, type Updateable } from 'kysely';
import { AppError, messageOf } from '../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import type { Database } from '../db/schema.ts';
import type { Context } from '../platform/context.ts';
import type { JobHandler } from './job.ts';

const LEASE_MINUTES = 1;
const LEASE_RENEWAL_MS = 20_000;
const FIRST_RETRY_MINUTES = 5 / 60;
const MAX_RETRY_MINUTES = 30;

export interface ClaimedJob {
  id: number;
  kind: string;
  payload: unknown;
  attempts: number;
}

/** Leases the oldest job that is due, or whose runner has died, and that no earlier job with its order key blocks. */
export async function claimJob(ctx: Context): Promise<ClaimedJob | undefined> {
  const now = ctx.now();
  const { rows } = await sql<ClaimedJob>`
    update jobs set status = 'running', attempts = attempts + 1, lease_until = ${addMinutes(now, LEASE_MINUTES)}
    where id = (
      select id from jobs candidate
      where due_at <= ${now} and (status = 'waiting' or (status = 'running' and lease_until < ${now}))
        and not exists (
          select from jobs earlier
          where earlier.order_key = candidate.order_key and earlier.id < candidate.id
            and earlier.status in ('waiting', 'running'))
      order by due_at, id limit 1 for update skip locked)
    returning id, kind, payload, attempts`.execute(ctx.db);
  return rows[0];
}

export async function runJob(ctx: Context, handlers: readonly JobHandler[], job: ClaimedJob): Promise<void> {
  // Naming the attempt keeps a runner that lost its lease from overwriting the one that took over.
  async function update(changes: Updateable<Database['jobs']>): Promise<void> {
    await ctx.db
      .updateTable('jobs')
      .set(changes)
      .where('id', '=', job.id)
      .where('attempts', '=', job.attempts)
      .execute();
  }
  const renewal = setInterval(() => {
    update({ lease_until: addMinutes(ctx.now(), LEASE_MINUTES) }).catch((error: unknown) => {
      ctx.log.warn({ err: error, job: job.id }, 'The lease of a job could not be renewed.');
    });
  }, LEASE_RENEWAL_MS);

  const handler = handlers.find(({ type }) => type.kind === job.kind);
  const isLastAttempt = job.attempts >= (handler?.type.mostAttempts ?? 1);
  try {
    if (!handler) throw new Error(`This version of Headroom has no job of the kind ${job.kind}.`);
    await handler.run(ctx, job.payload as never, {
      id: job.id,
      attempt: job.attempts,
      isLastAttempt,
      reportProgress: (percent) => update({ progress: Math.floor(percent) }),
    });
    await update({ status: 'done', progress: 100, error: null, finished_at: ctx.now() });
  } catch (error) {
    const isExpected = error instanceof AppError;
    ctx.log[isExpected ? 'info' : 'error']({ err: error, job: job.id, kind: job.kind }, 'A job failed.');
    const wait = Math.min(FIRST_RETRY_MINUTES * 3 ** (job.attempts - 1), MAX_RETRY_MINUTES);
    await update(
      isLastAttempt || (isExpected && error.code !== 'UNAVAILABLE')
        ? { status: 'failed', error: messageOf(error), finished_at: ctx.now() }
        : { status: 'waiting', error: messageOf(error), due_at: addMinutes(ctx.now(), wait) },
    );
  } finally {
    clearInterval(renewal);
  }
}
