import { deserialize } from 'node:v8';
import { AppError, type ErrorBody } from '../../../core/foundation/api/errors.ts';

export type TaskOutcome<Result> = { result: Result } | { error: ErrorBody };

export interface Task<Input, Result> {
  /** The input arrives serialised, since the caller has already done that to measure and compare it. */
  (serialised: Uint8Array): Promise<TaskOutcome<Result>>;
  /** Never set: it carries the input's type. */
  input?: Input;
}

/**
 * Wraps a worker's function so that an `AppError` reaches the caller with its code. The function must depend on its
 * input alone and change nothing, since its run may be shared or cancelled.
 */
export function defineTask<Input, Result>(work: (input: Input) => Result | Promise<Result>): Task<Input, Result> {
  return async (serialised) => {
    try {
      return { result: await work(deserialize(serialised) as Input) };
    } catch (error) {
      if (error instanceof AppError) return { error: error.toBody() };
      throw error;
    }
  };
}
