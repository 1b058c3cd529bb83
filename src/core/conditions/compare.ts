import { compareDecimals } from '../money/decimal.ts';
import type { Fact } from './tree.ts';

// No leading zeros, so that a code such as "00417" is text.
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const DATE = /^\d{4}-\d{2}-\d{2}$/;

export function isFigure(fact: Fact | undefined): fact is string | number {
  return typeof fact === 'number' ? DECIMAL.test(String(fact)) : typeof fact === 'string' && DECIMAL.test(fact);
}

function pointIn(decimal: string): number {
  const point = decimal.indexOf('.');
  return point < 0 ? decimal.length : point;
}

/** Digit by digit, which is exact and several times as fast as making two bigints. */
function compareUnsigned(left: string, right: string): number {
  const point = pointIn(left);
  const longerWhole = point - pointIn(right);
  if (longerWhole !== 0) return longerWhole;
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const difference = (left.charCodeAt(index) || 48) - (right.charCodeAt(index) || 48);
    if (difference !== 0 && index !== point) return difference;
  }
  return 0;
}

/** Orders two figures or two dates: negative when the left is less. Anything else has no order. */
export function order(left: Fact, right: Fact | undefined): number | undefined {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (isFigure(left) && isFigure(right)) {
    const [first, second] = [String(left), String(right)];
    return first[0] === '-' || second[0] === '-' ? compareDecimals(first, second) : compareUnsigned(first, second);
  }
  if (typeof left !== 'string' || typeof right !== 'string' || !DATE.test(left) || !DATE.test(right)) return undefined;
  return left === right ? 0 : left < right ? -1 : 1;
}
