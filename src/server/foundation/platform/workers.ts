import { subtle } from 'node:crypto';
import { serialize } from 'node:v8';
import { Piscina } from 'piscina';
import { AppError, type ErrorBody } from '../../../core/foundation/api/errors.ts';
import { workerPath } from './package-root.ts';
import type { Task, TaskOutcome } from './task.ts';

/** A task whose input is larger than this is large. A short quote with the largest logo stays below it. */
export const LARGE_INPUT_BYTES = 1024 * 1024;
export const SMALL_TASK_THREADS = 2;

export interface Workers {
  /**
   * Runs the default export of `NAME.worker.ts` off the main thread: `run<typeof task>('NAME', input)`. Callers that
   * give the same input at the same time share one run and its result, so do not change the result.
   */
  run<T extends Task<unknown, unknown>>(name: string, input: InputOf<T>): Promise<ResultOf<T>>;
  /** The same workers, for a caller who may abort. A run is cancelled once all its callers have aborted. */
  until(signal: AbortSignal): Workers;
  close(): Promise<void>;
}

type InputOf<T> = T extends Task<infer Input, unknown> ? Input : never;
export type ResultOf<T> = T extends Task<unknown, infer Result> ? Result : never;

interface SharedRun {
  outcome: Promise<TaskOutcome<unknown>>;
  controller: AbortController;
  callers: number;
}

const rebuild = ({ code, message, fields }: ErrorBody): AppError => new AppError(code, message, fields);
const abandoned = (): AppError => new AppError('UNAVAILABLE', 'The work was cancelled, since nobody waited for it.');

function poolOf(maxThreads: number): Piscina {
  return new Piscina({
    minThreads: 0,
    maxThreads,
    idleTimeout: 60_000,
    // This puts requests first when the cores are contended.
    niceIncrement: 10,
    // Piscina tries `require` on a task's module before `import`. Node aborts the whole process if the thread is
    // cancelled in the middle of that `require`.
    execArgv: ['--no-experimental-require-module'],
  });
}

/** Small and large tasks have separate threads, so that a short document never waits behind a long one. */
export function createWorkers(largeThreads: number, pathOf: (name: string) => string = workerPath): Workers {
  const [small, large] = [poolOf(SMALL_TASK_THREADS), poolOf(largeThreads)];
  const runs = new Map<string, SharedRun>();

  function start(name: string, input: Uint8Array): SharedRun {
    const controller = new AbortController();
    const pool = input.byteLength > LARGE_INPUT_BYTES ? large : small;
    return { outcome: pool.run(input, { filename: pathOf(name), signal: controller.signal }), controller, callers: 0 };
  }

  async function join(name: string, input: Uint8Array, signal?: AbortSignal): Promise<TaskOutcome<unknown>> {
    const key = name + Buffer.from(await subtle.digest('SHA-256', input)).toString('base64');
    if (signal?.aborted) throw abandoned();
    const run = runs.get(key) ?? start(name, input);
    runs.set(key, run);
    run.callers++;
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(abandoned()), { once: true });
        run.outcome.then(resolve, reject);
      });
    } finally {
      if (--run.callers === 0) {
        runs.delete(key);
        if (signal?.aborted) run.controller.abort();
      }
    }
  }

  function until(signal?: AbortSignal): Workers {
    return {
      async run<T extends Task<unknown, unknown>>(name: string, input: InputOf<T>) {
        const outcome = await join(name, serialize(input), signal);
        if ('error' in outcome) throw rebuild(outcome.error);
        return outcome.result as ResultOf<T>;
      },
      until,
      async close() {
        await Promise.all([small.destroy(), large.destroy()]);
      },
    };
  }
  return until();
}
