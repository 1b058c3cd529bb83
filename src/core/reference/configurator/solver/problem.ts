export interface Addend {
  variable: number;
  weight: number;
}

/** The inequality Σ weight × variable ≤ limit. */
export interface Row {
  addends: readonly Addend[];
  limit: number;
}

/** Whole-number variables, each from 0 to its upper bound, and the rows that they must satisfy. */
export interface Problem {
  uppers: readonly number[];
  rows: readonly Row[];
}

/** A value for each variable. */
export type Solution = readonly number[];

/** No row's addends may add up to more than this in size, so that every sum is a whole number that is held exactly. */
export const MAX_SUM = 2 ** 51;

function greatestCommonDivisor(left: number, right: number): number {
  return right === 0 ? left : greatestCommonDivisor(right, left % right);
}

/** A row in its simplest form. Dividing by the weights' common factor rounds the limit down, which tightens it. */
export function atMost(addends: readonly Addend[], limit: number): Row {
  const weights = new Map<number, number>();
  for (const { variable, weight } of addends) weights.set(variable, (weights.get(variable) ?? 0) + weight);
  const merged = [...weights].filter(([, weight]) => weight !== 0);
  const factor = merged.reduce((common, [, weight]) => greatestCommonDivisor(common, Math.abs(weight)), 0) || 1;
  return {
    addends: merged.map(([variable, weight]) => ({ variable, weight: weight / factor })),
    limit: Math.floor(limit / factor),
  };
}

export function sumOf(addends: readonly Addend[], values: ArrayLike<number>): number {
  let sum = 0;
  for (const { variable, weight } of addends) sum += weight * (values[variable] ?? 0);
  return sum;
}
