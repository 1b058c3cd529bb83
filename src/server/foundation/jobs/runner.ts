import type { Context } from '../platform/context.ts';
import { withinGrace } from '../platform/grace.ts';
import { enqueue, type JobHandler, type Lane } from './job.ts';
import { type ClaimedJob, claimJob, releaseJob, runJob } from './run-job.ts';

const POLL_MS = 300;
export const SLOTS_PER_LANE = 4;

export interface JobRunner {
  /** Polls in the background until stopped. */
  start(): void;
  /** Runs all that is due now, one job after another. */
  drain(): Promise<void>;
  /** Gives the jobs in progress a few seconds to finish, and puts the rest back in the queue. */
  stop(): Promise<void>;
}

export function createJobRunner(ctx: Context, handlers: readonly JobHandler[]): JobRunner {
  const running = new Map<ClaimedJob, { finished: Promise<void>; controller: AbortController }>();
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

  function fullLanes(): Lane[] {
    const lanes = [...running.keys()].map(({ lane }) => lane);
    return [...new Set(lanes)].filter((lane) => lanes.filter((other) => other === lane).length >= SLOTS_PER_LANE);
  }

  function claimNext(): Promise<ClaimedJob | undefined> {
    const kinds = handlers.filter(({ isSetUp }) => isSetUp && !isSetUp(ctx.env)).map(({ type }) => type.kind);
    return claimJob(ctx, { lanes: fullLanes(), kinds });
  }

  async function fillSlots(): Promise<void> {
    await queueRecurring();
    while (timer) {
      const job = await claimNext();
      if (!job) return;
      const controller = new AbortController();
      const finished = runJob(ctx, handlers, job, controller.signal)
        .catch(report)
        .finally(() => {
          running.delete(job);
          poll();
        });
      running.set(job, { finished, controller });
    }
  }

  function poll(): void {
    if (timer)
      polling ??= fillSlots()
        .catch(report)
        .finally(() => (polling = undefined));
  }

  async function finishRunning(): Promise<void> {
    await polling;
    await Promise.all([...running.values()].map(({ finished }) => finished));
  }

  return {
    start() {
      timer = setInterval(poll, POLL_MS);
    },
    async drain() {
      await queueRecurring();
      for (let job = await claimNext(); job; job = await claimNext()) await runJob(ctx, handlers, job);
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      await withinGrace(ctx.env, finishRunning());
      await Promise.all(
        [...running].map(([job, { controller }]) => {
          controller.abort();
          return releaseJob(ctx, job).catch(report);
        }),
      );
    },
  };
}
