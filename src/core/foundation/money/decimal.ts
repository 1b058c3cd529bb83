// Decimals travel as strings and are computed as bigints, scaled by a stated power of ten.

/** Prices and percentages carry four decimals. */
export const PRICE_SCALE = 4;

const DECIMAL = /^(-?\d+)(?:\.(\d+))?$/;

export function powerOfTen(exponent: number): bigint {
  return 10n ** BigInt(exponent);
}

/** The one way to round money. A half goes away from zero, so a credit mirrors its charge. The divisor must be positive. */
export function divideHalfUp(dividend: bigint, divisor: bigint): bigint {
  const half = divisor >> 1n;
  return (dividend < 0n ? dividend - half : dividend + half) / divisor;
}

/** "12.5" at scale 4 is 125000n. Decimals beyond the scale are rounded half up. */
export function parseDecimal(text: string, scale: number = PRICE_SCALE): bigint {
  const match = DECIMAL.exec(text);
  if (!match) throw new RangeError(`"${text}" is not a decimal number.`);
  const [, whole, fraction = ''] = match;
  const digits = BigInt(whole + fraction.padEnd(scale, '0'));
  return fraction.length > scale ? divideHalfUp(digits, powerOfTen(fraction.length - scale)) : digits;
}

/** 125000n at scale 4 is "12.5000". */
export function formatDecimal(value: bigint, scale: number = PRICE_SCALE): string {
  if (scale === 0) return value.toString();
  const digits = (value < 0n ? -value : value).toString().padStart(scale + 1, '0');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** "12.5000" becomes "12.5". */
export function trimDecimal(text: string): string {
  return text.includes('.') ? text.replace(/\.?0*$/, '') : text;
}

export function isZero(decimal: string | null | undefined): boolean {
  return decimal != null && /^0+(\.0+)?$/.test(decimal);
}

export function compareDecimals(left: string, right: string): number {
  const scale = Math.max(left.length, right.length);
  const difference = parseDecimal(left, scale) - parseDecimal(right, scale);
  return difference === 0n ? 0 : difference > 0n ? 1 : -1;
}

export function sumDecimals(values: Iterable<string>, scale: number): string {
  let sum = 0n;
  for (const value of values) sum += parseDecimal(value, scale);
  return formatDecimal(sum, scale);
}

export function subtractDecimals(left: string, right: string, scale: number): string {
  return formatDecimal(parseDecimal(left, scale) - parseDecimal(right, scale), scale);
}
