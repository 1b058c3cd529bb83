// Turns a conflict into a clause that keeps the search from running into it again.
import { spend } from './budget.ts';
import { type Conflict, explainSum, type Propagator } from './propagate.ts';
import { type Bound, causeOf, itemAt, negation, type Side, type Step } from './trail.ts';

export interface Lesson {
  /** At least one of these holds. Back at `level`, all but the first are false. */
  bounds: Bound[];
  level: number;
  /** The variables that took part in the conflict. */
  involved: Set<number>;
}

/** The earlier bounds from which a step's side was found to be at least `value`. */
function premisesOf({ trail, budget }: Propagator, { side, position, reason }: Step, value: number): Bound[] {
  if (!reason) return [];
  if ('rest' in reason)
    return [reason.first, reason.second, ...reason.rest].filter((bound) => bound.side !== side).map(negation);
  spend(budget, 4 * reason.addends.length);
  return explainSum(trail, reason, position, negation({ side, value }));
}

/**
 * Replaces the latest level's bounds by their premises until one is left, which is the first unique implication point.
 * Null when the conflict rests on no decision, so that there is no solution.
 */
export function learn(propagator: Propagator, conflict: Conflict): Lesson | null {
  const { steps } = propagator.trail;
  const level = conflict.reduce((deepest, bound) => Math.max(deepest, causeOf(bound)?.level ?? 0), 0);
  if (level === 0) return null;
  const latest = new Map<Step, number>();
  const earlier = new Map<Side, number>();
  const involved = new Set<number>();

  function blame(bounds: readonly Bound[]): void {
    spend(propagator.budget, 10 * bounds.length);
    for (const bound of bounds) {
      const [cause, { side, value }] = [causeOf(bound), bound];
      if (!cause) continue;
      involved.add(side.variable);
      if (cause.level === level) latest.set(cause, Math.max(value, latest.get(cause) ?? value));
      else earlier.set(side, Math.max(value, earlier.get(side) ?? value));
    }
  }

  blame(conflict);
  for (let position = steps.length - 1; ; position -= 1) {
    const step = itemAt(steps, position);
    const value = latest.get(step);
    if (value === undefined) continue;
    latest.delete(step);
    if (latest.size > 0) {
      blame(premisesOf(propagator, step, value));
      continue;
    }
    // A weaker bound on the same side says nothing more.
    earlier.delete(step.side);
    const others = Array.from(earlier, ([side, least]) => ({ side, value: least }))
      .map((bound) => ({ bound, level: causeOf(bound)?.level ?? 0 }))
      .sort((left, right) => right.level - left.level);
    const bounds = [{ side: step.side, value }, ...others.map(({ bound }) => bound)].map(negation);
    return { bounds, level: others[0]?.level ?? 0, involved };
  }
}
