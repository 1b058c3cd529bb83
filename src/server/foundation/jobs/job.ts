import { json } from '../db/columns.ts';
import type { Context } from '../platform/context.ts';
import type { Environment } from '../platform/environment.ts';

/**
 * Each lane has its own slots, so work that hangs delays only its own lane. Every outside service has a lane, and
 * `bulk` is for work that may take minutes.
 */
export type Lane = 'general' | 'bulk' | 'crm' | 'mail' | `webhook:${string}`;

export interface JobType<Payload> {
  /** A few English words with hyphens, such as `send-mail`. Admins read it as "Send mail". */
  kind: string;
  maxAttempts: number;
  lane: Lane;
  /** Never set: it carries the payload's type. */
  payload?: Payload;
}

export interface JobRun {
  id: number;
  attempt: number;
  isLastAttempt: boolean;
  /** Aborted when the instance stops before the job has finished. */
  signal: AbortSignal;
  reportProgress: (percent: number) => Promise<void>;
}

export interface JobHandler {
  type: JobType<unknown>;
  run: (ctx: Context, payload: never, job: JobRun) => Promise<void>;
  everyMinutes?: number;
  /** While this is false, the jobs wait without using up attempts. */
  isSetUp?: (env: Environment) => boolean;
}

/** With the growing waits between them, this many attempts span a day. */
export const ATTEMPTS_FOR_A_DAY = 54;

export function defineJob<Payload>(kind: string, maxAttempts: number = 8, lane: Lane = 'general'): JobType<Payload> {
  return { kind, maxAttempts, lane };
}

/**
 * A job may run again after a crash, so it must be idempotent. An `AppError` other than `UNAVAILABLE` fails it
 * permanently. Any other error is retried after a growing wait.
 */
export function handleJob<Payload>(
  type: JobType<Payload>,
  run: (ctx: Context, payload: Payload, job: JobRun) => Promise<void>,
): JobHandler {
  return { type, run };
}

/** Runs once in each interval, on one instance. */
export function recurring(
  kind: string,
  everyMinutes: number,
  run: (ctx: Context) => Promise<void>,
  lane: Lane = 'general',
): JobHandler {
  return { type: defineJob(kind, 1, lane), run, everyMinutes };
}

export interface EnqueueOptions {
  dueAt?: string;
  /** Jobs with the same key run one at a time, oldest first. */
  orderKey?: string;
  /** A second job with the same key is not queued. */
  uniqueKey?: string;
  /** In place of the type's lane. */
  lane?: Lane;
  /** Names the record that the job is for, so that the job can be found again. */
  topic?: string;
  /** Tells an IT admin what the job is about. It must hold no price and no secret. */
  description?: string;
}

/** Queue inside the transaction of the change. Gives the job's id, which for a repeated `uniqueKey` is the first's. */
export async function enqueue<Payload>(
  ctx: Context,
  type: JobType<Payload>,
  payload: NoInfer<Payload>,
  { dueAt, orderKey, uniqueKey, lane, topic, description }: EnqueueOptions = {},
): Promise<number> {
  const { id } = await ctx.db
    .insertInto('jobs')
    .values({
      kind: type.kind,
      lane: lane ?? type.lane,
      topic,
      description,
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

/** Drops a topic's waiting and failed jobs, when a new job replaces them. */
export async function dropUnfinishedJobs(ctx: Context, topic: string): Promise<void> {
  await ctx.db.deleteFrom('jobs').where('topic', '=', topic).where('status', 'in', ['waiting', 'failed']).execute();
}

/** Drops only a topic's failed jobs, so that an admin is not shown a failure that a new job replaces. */
export async function dropFailedJobs(ctx: Context, topic: string): Promise<void> {
  await ctx.db.deleteFrom('jobs').where('topic', '=', topic).where('status', '=', 'failed').execute();
}
