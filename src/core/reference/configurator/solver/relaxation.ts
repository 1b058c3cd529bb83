// Propagation looks at one row at a time, so it is slow to see that several resources, or a cost, rule something out
// together. Solving the same rows over fractions sees that at once, and shows where the cheap solutions lie.
import { type Budget, spend } from './budget.ts';
import { type Problem, type Row, type Solution, sumOf } from './problem.ts';
import type { Conflict } from './propagate.ts';
import { refute } from './refute.ts';
import { addToTableau, createTableau, type Outcome, setBounds, solveTableau } from './simplex.ts';
import { type Bound, isFalse, isTrue, itemAt, type Side, type Trail, upperOf } from './trail.ts';

export type Advice = { conflict: Conflict } | { decision: Bound } | { solution: Solution };

/** Looks at the present bounds. It branches on the first variable of `order` that is not whole. */
export type Relaxation = (order: readonly Side[]) => Advice | null;

/** The tableau takes no more rows once it has this many cells, which is 32 MB. */
const MAX_CELLS = 4_000_000;
const ROWS_AT_A_TIME = 50;
const TOLERANCE = 1e-6;

/** `cost` is the row that holds the cost below that of the best solution so far. Its limit may fall between calls. */
export function createRelaxation({ uppers, rows }: Problem, cost: Row, trail: Trail, budget: Budget): Relaxation {
  // Where nothing has a cost, slightly different ones keep the simplex method from going round in circles.
  const costs = uppers.map((_, variable) => (cost.addends.length > 0 ? 0 : 1 + ((variable * 37) % 101) / 101));
  for (const { variable, weight } of cost.addends) costs[variable] = weight;
  const addendCount = rows.reduce((count, { addends }) => count + addends.length, uppers.length);
  let tableau = createTableau(costs, budget);
  let waiting = new Set(rows);

  const valuesNow = (): number[] => tableau.variables.map(({ value }) => value);

  /** Most rows never matter, so one joins the tableau only once it is broken. */
  function addBrokenRows(): boolean {
    spend(budget, addendCount);
    const values = valuesNow();
    const room = Math.min(ROWS_AT_A_TIME, MAX_CELLS / uppers.length - tableau.basics.length);
    let added = 0;
    for (const row of waiting) {
      if (added >= room) break;
      if (sumOf(row.addends, values) <= row.limit + TOLERANCE) continue;
      waiting.delete(row);
      addToTableau(tableau, row);
      added += 1;
    }
    return added > 0;
  }

  function solve(): Outcome {
    for (const side of trail.variables) setBounds(tableau, side.variable, side.lower, upperOf(side));
    let outcome = solveTableau(tableau);
    const isTooHigh = (): boolean => sumOf(cost.addends, valuesNow()) > cost.limit + TOLERANCE;
    while (outcome.status === 'optimal' && !isTooHigh() && addBrokenRows()) outcome = solveTableau(tableau);
    if (outcome.status !== 'optimal' || !isTooHigh()) return outcome;
    return { status: 'infeasible', multipliers: [...outcome.multipliers, [cost, 1]] };
  }

  function branch(order: readonly Side[], values: readonly number[]): Bound | null {
    for (const side of order) {
      const value = values[side.variable] ?? 0;
      const nearest = Math.round(value);
      if (Math.abs(value - nearest) < TOLERANCE) continue;
      const bound = nearest > value ? { side, value: nearest } : { side: side.opposite, value: 0 - nearest };
      if (!isTrue(bound) && !isFalse(bound)) return bound;
    }
    return null;
  }

  function isSolution(values: Solution): boolean {
    const isInBounds = (value: number, variable: number): boolean => {
      const side = itemAt(trail.variables, variable);
      return value >= side.lower && value <= upperOf(side);
    };
    return values.every(isInBounds) && [cost, ...rows].every(({ addends, limit }) => sumOf(addends, values) <= limit);
  }

  return (order) => {
    spend(budget, 2 * uppers.length);
    const outcome = solve();
    if (outcome.status === 'optimal') {
      const values = valuesNow();
      const decision = branch(order, values);
      if (decision) return { decision };
      const solution = values.map((value) => Math.abs(Math.round(value)));
      return isSolution(solution) ? { solution } : null;
    }
    const conflict = outcome.status === 'infeasible' ? refute(trail, outcome.multipliers, budget) : null;
    if (conflict) return { conflict };
    // Rounding errors have built up, so the next call starts afresh.
    [tableau, waiting] = [createTableau(costs, budget), new Set(rows)];
    return null;
  };
}
