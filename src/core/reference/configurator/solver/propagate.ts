// Propagates the bounds on the trail, until nothing more follows or two bounds contradict each other.
import { type Budget, spend } from './budget.ts';
import type { Row } from './problem.ts';
import {
  type Bound,
  type Clause,
  isFalse,
  isTrue,
  itemAt,
  lowerBefore,
  negation,
  type Side,
  type Sum,
  tighten,
  type Trail,
  upperOf,
} from './trail.ts';

/** Bounds that are all true on the trail, and that no solution has together. */
export type Conflict = Bound[];

export interface Propagator {
  trail: Trail;
  budget: Budget;
  /** Sums that may have consequences which have not been drawn. */
  queue: Sum[];
}

/** The budget that one step on the trail uses. Charging for steps makes the budget limit memory too. */
const STEP_COST = 12;

/** Gives null for fewer than two bounds, which need no watching. */
export function addClause([first, second, ...rest]: readonly Bound[]): Clause | null {
  if (!first || !second) return null;
  const clause = { first, second, rest };
  first.side.opposite.clauses.push(clause);
  second.side.opposite.clauses.push(clause);
  return clause;
}

export function enqueue({ queue }: Propagator, sum: Sum): void {
  if (!sum.isQueued) queue.push(sum);
  sum.isQueued = true;
}

export function sumFrom({ variables }: Trail, { addends, limit }: Row): Sum {
  const sides = addends.map(({ variable, weight }) => {
    const side = itemAt(variables, variable);
    return { side: weight > 0 ? side : side.opposite, weight: Math.abs(weight) };
  });
  return { addends: sides, limit, isQueued: false };
}

export function addSum(propagator: Propagator, sum: Sum): void {
  for (const { side } of sum.addends) side.sums.push(sum);
  enqueue(propagator, sum);
}

/**
 * Call it before the first step. A row that is broken only when every addend is at its largest is stored as a clause,
 * which is quicker.
 */
export function addRow(propagator: Propagator, row: Row): void {
  const sum = sumFrom(propagator.trail, row);
  const excess = sum.addends.reduce((total, { side, weight }) => total + weight * upperOf(side), -sum.limit);
  if (excess <= 0) return;
  if (excess === 1 && sum.addends.length > 1) {
    addClause(sum.addends.map(({ side }) => negation({ side, value: upperOf(side) })));
  } else addSum(propagator, sum);
}

/** Bounds from before a position that are enough to take a sum past its limit, given `assumed` for one of its sides. */
export function explainSum(trail: Trail, sum: Sum, position: number, assumed: Bound | null): Conflict {
  const valueOf = (side: Side): number => (side === assumed?.side ? assumed.value : lowerBefore(side, position));
  let spare = sum.addends.reduce((total, { side, weight }) => total + weight * valueOf(side), -sum.limit - 1);
  const firstDecision = Math.min(trail.decisions[0] ?? position, position);
  const bounds: Conflict = [];
  for (const { side, weight } of sum.addends) {
    if (side === assumed?.side) continue;
    // The weaker the bounds that are named, the more the search learns from them.
    const [value, certain] = [valueOf(side), lowerBefore(side, firstDecision)];
    const slack = Math.min(value - certain, Math.floor(spare / weight));
    spare -= slack * weight;
    if (value - slack > certain) bounds.push({ side, value: value - slack });
  }
  return bounds;
}

function propagateSum({ trail, budget }: Propagator, sum: Sum): Conflict | null {
  spend(budget, sum.addends.length);
  let room = sum.limit;
  for (const { side, weight } of sum.addends) room -= weight * side.lower;
  if (room < 0) return explainSum(trail, sum, trail.steps.length, null);
  for (const { side, weight } of sum.addends) {
    if (weight * (upperOf(side) - side.lower) <= room) continue;
    tighten(trail, { side: side.opposite, value: 0 - side.lower - Math.floor(room / weight) }, sum);
  }
  return null;
}

/** Swaps a clause's false second bound for one that is not false, if there is one. */
function rewatch(clause: Clause): boolean {
  const { rest } = clause;
  for (let index = 0; index < rest.length; index += 1) {
    const other = rest[index];
    if (!other || isFalse(other)) continue;
    rest[index] = clause.second;
    clause.second = other;
    other.side.opposite.clauses.push(clause);
    return true;
  }
  return false;
}

function propagateClauses({ trail, budget }: Propagator, risen: Side): Conflict | null {
  const { clauses } = risen;
  spend(budget, STEP_COST + 2 * clauses.length);
  for (let index = clauses.length - 1; index >= 0; index -= 1) {
    const clause = clauses[index];
    if (!clause) continue;
    const isFirst = clause.first.side.opposite === risen;
    const watched = isFirst ? clause.first : clause.second;
    const other = isFirst ? clause.second : clause.first;
    if (isTrue(other) || !isFalse(watched)) continue;
    clause.first = other;
    clause.second = watched;
    if (rewatch(clause)) {
      const last = clauses.pop();
      if (last && last !== clause) clauses[index] = last;
    } else if (isFalse(other)) return [other, watched, ...clause.rest].map(negation);
    else tighten(trail, other, clause);
  }
  return null;
}

export function propagate(propagator: Propagator): Conflict | null {
  const { trail, queue } = propagator;
  let conflict: Conflict | null = null;
  while (!conflict) {
    if (trail.propagated < trail.steps.length) {
      const side = trail.steps[trail.propagated++]?.side;
      if (!side) continue;
      for (const sum of side.sums) enqueue(propagator, sum);
      conflict = propagateClauses(propagator, side);
      continue;
    }
    const sum = queue.pop();
    if (!sum) return null;
    sum.isQueued = false;
    conflict = propagateSum(propagator, sum);
  }
  return conflict;
}
