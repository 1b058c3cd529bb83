import { sql, type Updateable } from 'kysely';
import { AppError, messageOf } from '../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import type { Database } from '../db/schema.ts';
import type { Context } from '../platform/context.ts';
import type { JobHandler, Lane } from './job.ts';

const LEASE_MINUTES = 1;
const LEASE_RENEWAL_MS = 20_000;
const FIRST_RETRY_MINUTES = 5 / 60;
const MAX_RETRY_MINUTES = 30;

export interface ClaimedJob {
  id: number;
  kind: string;
  lane: Lane;
  payload: unknown;
  attempts: number;
}

/**
 * Leases the oldest job that is due, or whose runner has died. A job waits for earlier ones with its order key, and
 * for a later one that was already running when an admin retried it.
 */
export async function claimJob(
  ctx: Context,
  skipped: { lanes?: Lane[]; kinds?: string[] } = {},
): Promise<ClaimedJob | undefined> {
  const now = ctx.now();
  const { rows } = await sql<ClaimedJob>`
    update jobs set status = 'running', attempts = attempts + 1, lease_until = ${addMinutes(now, LEASE_MINUTES)}
    where id = (
      select id from jobs candidate
      where due_at <= ${now} and (status = 'waiting' or (status = 'running' and lease_until < ${now}))
        and lane <> all(${skipped.lanes ?? []}::text[]) and kind <> all(${skipped.kinds ?? []}::text[])
        and not exists (
          select from jobs other
          where other.order_key = candidate.order_key and other.status in ('waiting', 'running')
            and (other.id < candidate.id or (other.status = 'running' and other.lease_until >= ${now})))
      order by due_at, id limit 1 for update skip locked)
    returning id, kind, lane, payload, attempts`.execute(ctx.db);
  return rows[0];
}

/** Naming the attempt keeps a runner that has lost its lease from overwriting the one that took over. */
async function updateAttempt(ctx: Context, job: ClaimedJob, changes: Updateable<Database['jobs']>): Promise<void> {
  await ctx.db
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', job.id)
    .where('attempts', '=', job.attempts)
    .where('status', '=', 'running')
    .execute();
}

/** Lets any instance take the job up at once, without waiting for its lease to end. */
export function releaseJob(ctx: Context, job: ClaimedJob): Promise<void> {
  return updateAttempt(ctx, job, { status: 'waiting' });
}

/** Only the latest run of a recurring job says whether it works. */
async function forgetEarlierFailures(ctx: Context, { id, kind }: ClaimedJob): Promise<void> {
  await ctx.db
    .deleteFrom('jobs')
    .where('kind', '=', kind)
    .where('status', '=', 'failed')
    .where('id', '<', id)
    .execute();
}

export async function runJob(
  ctx: Context,
  handlers: readonly JobHandler[],
  job: ClaimedJob,
  signal: AbortSignal = new AbortController().signal,
): Promise<void> {
  const update = (changes: Updateable<Database['jobs']>): Promise<void> => updateAttempt(ctx, job, changes);
  const renewal = setInterval(() => {
    update({ lease_until: addMinutes(ctx.now(), LEASE_MINUTES) }).catch((error: unknown) => {
      ctx.log.warn({ err: error, job: job.id }, 'The lease of a job could not be renewed.');
    });
  }, LEASE_RENEWAL_MS).unref();

  const handler = handlers.find(({ type }) => type.kind === job.kind);
  const isLastAttempt = job.attempts >= (handler?.type.maxAttempts ?? 1);
  try {
    if (!handler) throw new Error(`This version of Headroom has no job of the kind ${job.kind}.`);
    if (handler.everyMinutes) await forgetEarlierFailures(ctx, job);
    await handler.run(ctx, job.payload as never, {
      id: job.id,
      attempt: job.attempts,
      isLastAttempt,
      signal,
      reportProgress: (percent) => update({ progress: Math.floor(percent) }),
    });
    await update({ status: 'done', progress: 100, error: null, finished_at: ctx.now() });
  } catch (error) {
    if (signal.aborted) return;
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
