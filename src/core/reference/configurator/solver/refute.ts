import { type Budget, spend } from './budget.ts';
import type { Conflict } from './propagate.ts';
import type { Multipliers } from './simplex.ts';
import { itemAt, lowerBefore, type Trail } from './trail.ts';

/**
 * Adds rows up in exact arithmetic, and gives the bounds that break the sum, or null when they do not. Any positive
 * multiples of true rows add up to a true row, so rounding errors in the multipliers can never make an answer wrong.
 */
export function refute(trail: Trail, multipliers: Multipliers, budget: Budget): Conflict | null {
  const largest = multipliers.reduce((most, [, amount]) => Math.max(most, amount), 0);
  if (!Number.isFinite(largest) || largest === 0) return null;
  const weights = new Map<number, bigint>();
  let spare = -1n;
  for (const [{ addends, limit }, amount] of multipliers) {
    spend(budget, 10 * addends.length);
    const times = BigInt(Math.round((amount / largest) * 2 ** 90));
    for (const { variable, weight } of addends)
      weights.set(variable, (weights.get(variable) ?? 0n) + times * BigInt(weight));
    spare -= times * BigInt(limit);
  }
  const addends = Array.from(weights, ([variable, weight]) => {
    const side = itemAt(trail.variables, variable);
    return weight < 0n ? { side: side.opposite, weight: -weight } : { side, weight };
  });
  for (const { side, weight } of addends) spare += weight * BigInt(side.lower);
  if (spare < 0n) return null;

  // Bounds that add least to the sum are weakened or dropped first, while it stays past its limit.
  const firstDecision = trail.decisions[0] ?? trail.steps.length;
  const decided = addends
    .map((addend) => ({ ...addend, rise: BigInt(addend.side.lower - lowerBefore(addend.side, firstDecision)) }))
    .filter(({ weight, rise }) => weight * rise > 0n)
    .sort((left, right) => Number(left.weight * left.rise - right.weight * right.rise));
  const conflict: Conflict = [];
  for (const { side, weight, rise } of decided) {
    const slack = spare / weight < rise ? spare / weight : rise;
    spare -= slack * weight;
    if (slack < rise) conflict.push({ side, value: side.lower - Number(slack) });
  }
  return conflict;
}
