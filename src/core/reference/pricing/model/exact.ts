import { divideHalfUp, formatDecimal, powerOfTen, trimDecimal } from '../../../foundation/money/decimal.ts';

/** `digits` / 10^`scale`. Prices and rates are finite decimals, so their sums and products lose nothing. */
export interface Exact {
  readonly digits: bigint;
  readonly scale: number;
}

export const ZERO: Exact = { digits: 0n, scale: 0 };
export const ONE: Exact = { digits: 1n, scale: 0 };

/** 100%, in the hundredths of a percent that discounts and discretionary figures are solved in. */
export const WHOLE = 10_000n;

const POWERS = Array.from({ length: 80 }, (_, exponent) => powerOfTen(exponent));

export function tenTo(exponent: number): bigint {
  return POWERS[exponent] ?? powerOfTen(exponent);
}

/** Gives back the same object for a rate of `ONE`, so callers can skip work on a step that changes nothing. */
export function times(value: Exact, rate: Exact): Exact {
  return rate === ONE ? value : { digits: value.digits * rate.digits, scale: value.scale + rate.scale };
}

export function timesWhole(value: Exact, whole: bigint): Exact {
  return { digits: value.digits * whole, scale: value.scale };
}

/** The digits at another scale, rounded half up. */
export function digitsAt({ digits, scale }: Exact, wanted: number): bigint {
  if (scale === wanted) return digits;
  if (scale < wanted) return digits * tenTo(wanted - scale);
  return divideHalfUp(digits, tenTo(scale - wanted));
}

export function plus(left: Exact, right: Exact): Exact {
  if (left === ZERO) return right;
  const scale = Math.max(left.scale, right.scale);
  return { digits: digitsAt(left, scale) + digitsAt(right, scale), scale };
}

export function minus(left: Exact, right: Exact): Exact {
  return plus(left, timesWhole(right, -1n));
}

/** Two whole numbers in the same ratio as the two values. */
export function inRatio(left: Exact, right: Exact): [bigint, bigint] {
  const scale = Math.max(left.scale, right.scale);
  return [digitsAt(left, scale), digitsAt(right, scale)];
}

/** 10 becomes 0.9. */
export function lessPercent({ digits, scale }: Exact): Exact {
  return digits === 0n ? ONE : { digits: tenTo(scale + 2) - digits, scale: scale + 2 };
}

/** 10 becomes 1.1. */
export function morePercent({ digits, scale }: Exact): Exact {
  return digits === 0n ? ONE : { digits: tenTo(scale + 2) + digits, scale: scale + 2 };
}

/** 0.1 becomes "10". */
export function asPercent(share: Exact): string {
  return trimDecimal(formatDecimal(share.digits * 100n, share.scale));
}
