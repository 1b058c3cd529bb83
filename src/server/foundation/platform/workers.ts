import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { AppError, type ErrorBody } from '../../../core/foundation/api/errors.ts';
import { workerPath } from './package-root.ts';
import type { Task, TaskOutcome } from './task.ts';

export interface Workers {
  /** Runs the default export of `NAME.worker.ts` off the main thread: `run<typeof task>('NAME', input)`. */
  run<T extends Task<never, unknown>>(name: string, input: Parameters<T>[0]): Promise<ResultOf<T>>;
  close(): Promise<void>;
}

type ResultOf<T> = T extends Task<never, infer Result> ? Result : never;

const rebuild = ({ code, message, fields }: ErrorBody): AppError => new AppError(code, message, fields);

export function createWorkers(): Workers {
  const pool = new Piscina({
    minThreads: 0,
    maxThreads: Math.max(2, availableParallelism() - 1),
    idleTimeout: 60_000,
    // Requests come first when the cores are contended.
    niceIncrement: 10,
  });
  return {
    async run<T extends Task<never, unknown>>(name: string, input: Parameters<T>[0]) {
      const outcome: TaskOutcome<ResultOf<T>> = await pool.run(input, { filename: workerPath(name) });
      if ('error' in outcome) throw rebuild(outcome.error);
      return outcome.result;
    },
    close: () => pool.destroy(),
  };
}
