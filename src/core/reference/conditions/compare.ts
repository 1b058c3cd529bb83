import { parseDecimal, PRICE_SCALE } from '../../foundation/money/decimal.ts';
import { digitsAt, type Exact } from '../pricing/model/exact.ts';
import type { Fact } from './tree.ts';

// No leading zeros, so that a code such as "00417" is text.
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const DATE = /^\d{4}-\d{2}-\d{2}$/;

export function isFigure(fact: Fact | undefined): fact is string | number {
  return typeof fact === 'number' ? DECIMAL.test(String(fact)) : typeof fact === 'string' && DECIMAL.test(fact);
}

/** A figure or a date, read for comparing. */
export interface Magnitude extends Exact {
  isDate: boolean;
}

export function magnitudeOf(fact: Fact | undefined): Magnitude | null {
  if (typeof fact === 'string' && DATE.test(fact))
    return { isDate: true, digits: BigInt(fact.replaceAll('-', '')), scale: 0 };
  if (!isFigure(fact)) return null;
  const scale = Math.max(PRICE_SCALE, String(fact).split('.')[1]?.length ?? 0);
  return { isDate: false, digits: parseDecimal(String(fact), scale), scale };
}

export function orderMagnitudes(left: Magnitude | null, right: Magnitude | null): number | undefined {
  if (!left || !right || left.isDate !== right.isDate) return undefined;
  const scale = Math.max(left.scale, right.scale);
  const first = digitsAt(left, scale);
  const second = digitsAt(right, scale);
  return first < second ? -1 : Number(first > second);
}

/** Orders two figures or two dates: negative when the left is less. Anything else has no order. */
export function order(left: Fact, right: Fact | undefined): number | undefined {
  return orderMagnitudes(magnitudeOf(left), magnitudeOf(right));
}
