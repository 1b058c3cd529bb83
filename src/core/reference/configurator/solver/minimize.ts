import { AppError } from '../../../foundation/api/errors.ts';
import type { Budget } from './budget.ts';
import { atMost, MAX_SUM, type Problem, type Solution, sumOf, type Addend } from './problem.ts';
import { createSearch } from './search.ts';

/** A solution of the least cost, found by asking for a cheaper one until there is none. Null when there is none at all. */
export function minimize(problem: Problem, costs: readonly Addend[], budget: Budget): Solution | null {
  const { addends } = atMost(costs, 0);
  const reach = addends.reduce(
    (sum, { variable, weight }) => sum + Math.abs(weight) * (problem.uppers[variable] ?? 0),
    0,
  );
  if (reach > MAX_SUM)
    throw new AppError('TOO_LARGE', 'The quantities of this bundle are too large to compare exactly.');
  const search = createSearch(problem, budget, { addends, limit: reach });
  let best: Solution | null = null;
  for (let found = search.solve(); found; found = search.solve()) {
    best = found;
    search.limitCost(sumOf(addends, found) - 1);
  }
  return best;
}
