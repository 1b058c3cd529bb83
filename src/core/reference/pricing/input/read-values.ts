// Input is checked by hand, since a schema library would cost several times what the pricing itself does.
import { AppError, invalidField } from '../../../foundation/api/errors.ts';
import { MAX_UNITS } from '../../../foundation/money/quantity.ts';
import { isIsoDate } from '../../../foundation/time/dates.ts';
import { type Exact, tenTo } from '../model/exact.ts';

export type Fields = Readonly<Record<string, unknown>>;

export interface Lookup<Value> {
  get: (key: string) => Value | undefined;
}

const DECIMAL = /^-?\d{1,30}(?:\.\d{1,4})?$/;
/** A JavaScript number holds every whole number of this many digits exactly. */
const MAX_SAFE_DIGITS = 15;
const ZERO = '0'.charCodeAt(0);

export function refuse(field: string, problem: string): never {
  throw invalidField(field, `${field} ${problem}.`);
}

/** Adds the line or the product to the message of an error about one of its fields. */
export function placed(error: unknown, path: string, label: string): unknown {
  if (!(error instanceof AppError)) return error;
  const message = `${label}: ${error.message}`;
  return invalidField([path, ...Object.keys(error.fields ?? {})].join('.'), message);
}

export function quoted(value: unknown): string {
  return `"${String(value).slice(0, 100)}"`;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function readList(value: unknown, field: string): readonly unknown[] {
  return Array.isArray(value) ? value : refuse(field, 'must be a list');
}

export function readText(value: unknown, field: string): string {
  return typeof value === 'string' && value !== '' ? value : refuse(field, 'must be text that is not empty');
}

export function readFlag(value: unknown, field: string): boolean {
  return typeof value === 'boolean' ? value : refuse(field, 'must be true or false');
}

export function readChoice<Choice extends string>(value: unknown, field: string, choices: readonly Choice[]): Choice {
  return choices.includes(value as Choice) ? (value as Choice) : refuse(field, `must be one of ${choices.join(', ')}`);
}

export function readDate(value: unknown, field: string): string {
  if (typeof value === 'string' && isIsoDate(value)) return value;
  return refuse(field, 'must be a date that exists, written YYYY-MM-DD');
}

export function readQuantity(value: unknown, field: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_UNITS) return value;
  return refuse(field, 'must be a whole number from 0 to 1,000,000,000');
}

/** A decimal without its point. Making a bigint from text is slow, so a short one is counted up as a whole number. */
function digitsOf(decimal: string, point: number): bigint {
  if (decimal.length > MAX_SAFE_DIGITS || decimal[0] === '-') return BigInt(decimal.replace('.', ''));
  let digits = 0;
  for (let place = 0; place < decimal.length; place++) {
    if (place !== point) digits = digits * 10 + (decimal.charCodeAt(place) - ZERO);
  }
  return BigInt(digits);
}

export function readDecimal(value: unknown, field: string): Exact {
  if (typeof value !== 'string' || !DECIMAL.test(value)) {
    return refuse(field, 'must be a decimal string with at most 4 decimals, such as "12.5"');
  }
  const point = value.indexOf('.');
  return { digits: digitsOf(value, point), scale: point < 0 ? 0 : value.length - point - 1 };
}

export function readMoney(value: unknown, field: string): Exact {
  const money = readDecimal(value, field);
  return money.digits >= 0n ? money : refuse(field, 'must be zero or more');
}

export function readPercent(value: unknown, field: string, least: 0 | -100 = 0): Exact {
  const percent = readDecimal(value, field);
  const hundred = tenTo(percent.scale + 2);
  if (percent.digits <= hundred && percent.digits >= (least === 0 ? 0n : -hundred)) return percent;
  return refuse(field, `must be from ${least} to 100`);
}

export function refuseAny(fields: Fields, names: readonly string[], problem: string): void {
  for (const name of names) if (fields[name] != null) refuse(name, problem);
}
