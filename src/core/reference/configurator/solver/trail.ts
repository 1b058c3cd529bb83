// What the search knows so far: each variable's bounds, and the steps that tightened them.

/**
 * A variable, or its negation. A variable's upper bound is held as the lower bound of its negation, so every fact has
 * one form: this side is at least that value.
 */
export interface Side {
  variable: number;
  lower: number;
  readonly initial: number;
  opposite: Side;
  /** The steps that raised `lower`, oldest first. Those past `stepCount` have been undone. */
  steps: Step[];
  stepCount: number;
  /** What has to be looked at again when `lower` rises. */
  clauses: Clause[];
  sums: Sum[];
}

/** The statement `side` ≥ `value`. */
export interface Bound {
  side: Side;
  value: number;
}

/** At least one of these bounds holds. Nothing follows from that until `first` or `second` is false. */
export interface Clause {
  first: Bound;
  second: Bound;
  rest: Bound[];
}

/** Σ weight × side ≤ limit, where every weight is positive. */
export interface Sum {
  addends: readonly { side: Side; weight: number }[];
  limit: number;
  isQueued: boolean;
}

export interface Step extends Bound {
  /** Its place on the trail. */
  position: number;
  /** How many decisions had been made. What holds at level 0 holds in every solution. */
  level: number;
  /** Null for a decision, and may be null at level 0. */
  reason: Clause | Sum | null;
}

export interface Trail {
  variables: readonly Side[];
  steps: Step[];
  /** The position of each decision. */
  decisions: number[];
  /** How many steps have had their consequences drawn. */
  propagated: number;
}

function createSide(variable: number, lower: number): Side {
  const side = { variable, lower, initial: lower, opposite: null, steps: [], stepCount: 0, clauses: [], sums: [] };
  // `createTrail` ties the two sides of a variable together before either is used.
  return side as unknown as Side;
}

export function createTrail(uppers: readonly number[]): Trail {
  const variables = uppers.map((upper, variable) => {
    const side = createSide(variable, 0);
    side.opposite = createSide(variable, 0 - upper);
    side.opposite.opposite = side;
    return side;
  });
  return { variables, steps: [], decisions: [], propagated: 0 };
}

/** The item at an index that is known to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}

export const upperOf = (side: Side): number => 0 - side.opposite.lower;
export const isFixed = (side: Side): boolean => side.lower === upperOf(side);
export const isTrue = ({ side, value }: Bound): boolean => side.lower >= value;
export const isFalse = ({ side, value }: Bound): boolean => upperOf(side) < value;
export const negation = ({ side, value }: Bound): Bound => ({ side: side.opposite, value: 1 - value });

/** The bound must be neither true nor false yet. */
export function tighten(trail: Trail, { side, value }: Bound, reason: Step['reason']): void {
  const step = { side, value, position: trail.steps.length, level: trail.decisions.length, reason };
  side.lower = value;
  side.steps[side.stepCount++] = step;
  trail.steps.push(step);
}

export function decide(trail: Trail, bound: Bound): void {
  trail.decisions.push(trail.steps.length);
  tighten(trail, bound, null);
}

function lowerAfter(side: Side, stepCount: number): number {
  return stepCount === 0 ? side.initial : itemAt(side.steps, stepCount - 1).value;
}

/** Undoes every decision after the first `level` of them, with its consequences. */
export function backtrack(trail: Trail, level: number): void {
  const kept = trail.decisions[level];
  if (kept === undefined) return;
  while (trail.steps.length > kept) {
    const side = trail.steps.pop()?.side;
    if (!side) break;
    side.stepCount -= 1;
    side.lower = lowerAfter(side, side.stepCount);
  }
  trail.decisions.length = level;
  trail.propagated = kept;
}

/** How many of a side's steps have a `key` below the given figure. Both keys rise from step to step. */
function countBelow({ steps, stepCount }: Side, key: 'position' | 'value', figure: number): number {
  let [low, high] = [0, stepCount];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (itemAt(steps, middle)[key] < figure) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A side's lower bound just before a position on the trail. */
export function lowerBefore(side: Side, position: number): number {
  return lowerAfter(side, countBelow(side, 'position', position));
}

/** The step that first made a true bound true. Null when it holds in every solution. */
export function causeOf({ side, value }: Bound): Step | null {
  if (value <= side.initial) return null;
  const step = itemAt(side.steps, countBelow(side, 'value', value));
  return step.level === 0 ? null : step;
}
