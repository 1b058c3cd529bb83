import type { Context } from '../platform/context.ts';
import { enqueue, type JobHandler } from './job.ts';
import { claimJob, runJob } from './run-job.ts';

const POLL_MS = 300;
const MAX_AT_ONCE = 4;

export interface JobRunner {
  /** Polls in the background until stopped. */
  start(): void;
  /** Runs all that is due now, one job after another. */
  drain(): Promise<void>;
  /** Lets the jobs in progress finish. */
  stop(): Promise<void>;
}

export function createJobRunner(ctx: Context, handlers: readonly JobHandler[]): JobRunner {
  const running = new Set<Promise<void>>();
  const lastInterval = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;
  let polling: Promise<void> | undefined;
  const report = (error: unknown): void => ctx.log.warn({ err: error }, 'The job queue could not be reached.');

  async function queueRecurring(): Promise<void> {
    for (const { type, everyMinutes } of handlers) {
      if (!everyMinutes) continue;
      const interval = Math.floor(Date.parse(ctx.now()) / (everyMinutes * 60_000));
      if (lastInterval.get(type.kind) === interval) continue;
      await enqueue(ctx, type, null, { uniqueKey: `${type.kind}:${interval}`, orderKey: type.kind });
      lastInterval.set(type.kind, interval);
    }
  }

  async function fillSlots(): Promise<void> {
    await queueRecurring();
    while (timer && running.size < MAX_AT_ONCE) {
      const job = await claimJob(ctx);
      if (!job) return;
      const run: Promise<void> = runJob(ctx, handlers, job)
        .catch(report)
        .finally(() => {
          running.delete(run);
          poll();
        });
      running.add(run);
    }
  }

  function poll(): void {
    if (timer)
      polling ??= fillSlots()
        .catch(report)
        .finally(() => (polling = undefined));
  }

  return {
    start() {
      timer = setInterval(poll, POLL_MS);
    },
    async drain() {
      await queueRecurring();
      for (let job = await claimJob(ctx); job; job = await claimJob(ctx)) await runJob(ctx, handlers, job);
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      await polling;
      await Promise.all(running);
    },
  };
}
