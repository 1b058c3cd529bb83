import { json } from '../db/columns.ts';
import type { Context } from '../platform/context.ts';

export interface JobType<Payload> {
  kind: string;
  mostAttempts: number;
  /** Never set: it carries the payload's type. */
  payload?: Payload;
}

export interface JobRun {
  id: number;
  attempt: number;
  isLastAttempt: boolean;
  reportProgress: (percent: number) => Promise<void>;
}

export interface JobHandler {
  type: JobType<unknown>;
  run: (ctx: Context, payload: never, job: JobRun) => Promise<void>;
  everyMinutes?: number;
}

export function defineJob<Payload>(kind: string, mostAttempts: number = 8): JobType<Payload> {
  return { kind, mostAttempts };
}

/**
 * A job may run again after a crash, so running it twice must have the effect of once. An `AppError` other than
 * `UNAVAILABLE` fails it for good; any other error is retried after a growing wait.
 */
export function handleJob<Payload>(
  type: JobType<Payload>,
  run: (ctx: Context, payload: Payload, job: JobRun) => Promise<void>,
): JobHandler {
  return { type, run };
}

/** Runs once in each interval, on one instance. */
export function recurring(kind: string, everyMinutes: number, run: (ctx: Context) => Promise<void>): JobHandler {
  return { type: defineJob(kind, 1), run, everyMinutes };
}

export interface EnqueueOptions {
  dueAt?: string;
  /** Jobs with the same key run one at a time, oldest first. */
  orderKey?: string;
  /** A second job with the same key is not queued. */
  uniqueKey?: string;
}

/** Queue inside the transaction of the change. Gives the job's id, which for a repeated `uniqueKey` is the first's. */
export async function enqueue<Payload>(
  ctx: Context,
  type: JobType<Payload>,
  payload: NoInfer<Payload>,
  { dueAt, orderKey, uniqueKey }: EnqueueOptions = {},
): Promise<number> {
  const { id } = await ctx.db
    .insertInto('jobs')
    .values({
      kind: type.kind,
      payload: json<unknown>(payload ?? null),
      due_at: dueAt ?? ctx.now(),
      order_key: orderKey,
      unique_key: uniqueKey,
      created_by: ctx.actor?.id,
      created_at: ctx.now(),
    })
    .onConflict((conflict) => conflict.column('unique_key').doUpdateSet({ kind: type.kind }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
