import { AppError, type ErrorBody } from '../../../core/foundation/api/errors.ts';

export type TaskOutcome<Result> = { result: Result } | { error: ErrorBody };
export type Task<Input, Result> = (input: Input) => Promise<TaskOutcome<Result>>;

/** Wraps a worker's function so that an `AppError` reaches the caller with its code. */
export function defineTask<Input, Result>(work: (input: Input) => Result | Promise<Result>): Task<Input, Result> {
  return async (input) => {
    try {
      return { result: await work(input) };
    } catch (error) {
      if (error instanceof AppError) return { error: error.toBody() };
      throw error;
    }
  };
}
