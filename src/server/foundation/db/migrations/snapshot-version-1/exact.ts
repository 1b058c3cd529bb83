/** `digits` / 10^`scale`. No price or amount of a version 1 snapshot is below zero. */
export interface Exact {
  digits: bigint;
  scale: number;
}

export const ONE: Exact = { digits: 1n, scale: 0 };

export const tenTo = (exponent: number): bigint => 10n ** BigInt(exponent);

export const divideHalfUp = (dividend: bigint, divisor: bigint): bigint => (dividend + divisor / 2n) / divisor;

export function exactOf(decimal: string): Exact {
  const [whole = '', fraction = ''] = decimal.split('.');
  return { digits: BigInt(whole + fraction), scale: fraction.length };
}

export function times(left: Exact, right: Exact): Exact {
  return { digits: left.digits * right.digits, scale: left.scale + right.scale };
}

export function digitsAt({ digits, scale }: Exact, wanted: number): bigint {
  return scale <= wanted ? digits * tenTo(wanted - scale) : divideHalfUp(digits, tenTo(scale - wanted));
}

/** "10" becomes 1.1, or 0.9 with a sign of -1. */
export function changedBy(percent: string, sign: 1n | -1n): Exact {
  const { digits, scale } = exactOf(percent);
  return { digits: tenTo(scale + 2) + sign * digits, scale: scale + 2 };
}

export function formatDecimal(value: bigint, scale: number): string {
  const digits = value.toString().padStart(scale + 1, '0');
  return scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** "12.50" becomes "12.5". */
export function formatPercent(percent: string): string {
  return formatDecimal(digitsAt(exactOf(percent), 4), 4).replace(/\.?0*$/, '');
}
