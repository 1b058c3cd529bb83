import { AppError } from '../../../foundation/api/errors.ts';

/** Work is counted in steps, not in time, so that a question gets the same answer on every machine. */
export interface Budget {
  left: number;
}

export const DEFAULT_BUDGET = 100_000_000;

export function createBudget(steps: number): Budget {
  return { left: steps };
}

export function spend(budget: Budget, steps: number): void {
  budget.left -= steps;
  if (budget.left >= 0) return;
  throw new AppError(
    'TOO_LARGE',
    'This question needs more work than the configurator allows. Choose more of the options first, or simplify the bundle.',
  );
}
