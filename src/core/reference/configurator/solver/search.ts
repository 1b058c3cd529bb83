// A complete search with clause learning over the bounds of whole-number variables.
import { type Budget, spend } from './budget.ts';
import { learn } from './learn.ts';
import type { Problem, Row, Solution } from './problem.ts';
import { addClause, addRow, addSum, type Conflict, enqueue, propagate, type Propagator, sumFrom } from './propagate.ts';
import { createRelaxation, type Relaxation } from './relaxation.ts';
import {
  backtrack,
  type Bound,
  createTrail,
  decide,
  isFalse,
  isFixed,
  isTrue,
  itemAt,
  type Side,
  tighten,
} from './trail.ts';

export interface Search {
  /** Between calls of `solve`, their bounds are ones that hold in every solution. */
  variables: readonly Side[];
  /** A solution in which `required` holds, or null. It also meets any of the `wishes` that need no extra search. */
  solve: (required?: Bound, wishes?: readonly Bound[]) => Solution | null;
  /** From now on, only solutions that cost at most this much count. */
  limitCost: (limit: number) => void;
}

/** The steps of work before the search first starts again from the top, keeping what it has learned. */
const FIRST_ROUND = 20_000;
const FIRST_ROUND_PER_VARIABLE = 500;
const NO_COST: Row = { addends: [], limit: 0 };

export function createSearch(problem: Problem, budget: Budget, initialCost: Row = NO_COST): Search {
  const trail = createTrail(problem.uppers);
  const { variables } = trail;
  const propagator: Propagator = { trail, budget, queue: [] };
  spend(budget, 10 * (variables.length + problem.rows.length));
  for (const row of problem.rows) addRow(propagator, row);
  const cost = { ...initialCost };
  const costSum = sumFrom(trail, cost);
  addSum(propagator, costSum);
  /** The variables of recent conflicts come first. */
  let order = variables;
  let relaxation: Relaxation | undefined;
  let isUnsolvable = false;

  function recover(conflict: Conflict): void {
    const lesson = learn(propagator, conflict);
    if (!lesson) {
      isUnsolvable = true;
      return;
    }
    const { bounds, level, involved } = lesson;
    backtrack(trail, level);
    tighten(trail, itemAt(bounds, 0), addClause(bounds));
    spend(budget, order.length);
    order = Array.from(involved, (variable) => itemAt(variables, variable)).concat(
      order.filter(({ variable }) => !involved.has(variable)),
    );
  }

  /** Decides until it has a solution or meets a conflict. Null when `required` has proved impossible. */
  function descend(
    required: Bound | undefined,
    wishes: readonly Bound[],
    advisor?: Relaxation,
  ): { solution: Solution } | { conflict: Conflict } | null {
    let [nextWish, nextVariable] = [0, 0];
    function nextDecision(): Bound | null {
      while (nextWish < wishes.length) {
        const wish = wishes[nextWish++];
        if (wish && !isTrue(wish) && !isFalse(wish)) return wish;
      }
      while (nextVariable < order.length) {
        const side = order[nextVariable++];
        if (side && !isFixed(side)) return { side: side.opposite, value: 0 - side.lower };
      }
      return null;
    }

    for (;;) {
      const conflict = propagate(propagator);
      if (conflict) return { conflict };
      if (required && isFalse(required)) return null;
      const advice = required && !isTrue(required) ? { decision: required } : advisor?.(order);
      if (advice && !('decision' in advice)) return advice;
      const decision = advice?.decision ?? nextDecision();
      if (!decision) return { solution: variables.map(({ lower }) => lower) };
      decide(trail, decision);
    }
  }

  /**
   * Logical problems are solved fastest without the relaxation, and arithmetic ones with it. The kind is not known in
   * advance, so rounds of growing length alternate between the two. Minimising a cost always uses the relaxation.
   */
  function runRounds(required: Bound | undefined, wishes: readonly Bound[]): Solution | null {
    for (let round = 0; ; round += 1) {
      const isRelaxed = cost.addends.length > 0 || round % 2 === 1;
      const advisor = isRelaxed ? (relaxation ??= createRelaxation(problem, cost, trail, budget)) : undefined;
      const end = budget.left - (FIRST_ROUND + FIRST_ROUND_PER_VARIABLE * variables.length) * 1.5 ** round;
      while (budget.left > end) {
        const found = isUnsolvable ? null : descend(required, round === 0 ? wishes : [], advisor);
        if (!found || 'solution' in found) return found && found.solution;
        recover(found.conflict);
      }
      backtrack(trail, 0);
    }
  }

  return {
    variables,
    solve(required, wishes = []) {
      const solution = runRounds(required, wishes);
      backtrack(trail, 0);
      return solution;
    },
    limitCost(limit) {
      cost.limit = costSum.limit = limit;
      enqueue(propagator, costSum);
    },
  };
}
