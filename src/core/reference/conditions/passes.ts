import { type Magnitude, magnitudeOf, orderMagnitudes } from './compare.ts';
import type { Fact, Operator, Predicate } from './tree.ts';

/** A fact, read once for all the predicates that test it. */
export interface Reading {
  fact: Fact;
  magnitude: Magnitude | null;
  isUnknown: boolean;
}

/** A predicate, read once for all the facts that it tests. */
export interface Test {
  field: string;
  operator: Operator;
  value: Fact;
  magnitude: Magnitude | null;
}

export function readingOf(fact: Fact): Reading {
  const isUnknown = fact === null || fact === '' || (Array.isArray(fact) && fact.length === 0);
  return { fact, magnitude: magnitudeOf(fact), isUnknown };
}

export function testOf({ field, operator, value = null }: Predicate): Test {
  return { field, operator, value, magnitude: magnitudeOf(value) };
}

function requireValue({ field, value }: Test): NonNullable<Fact> {
  if (value === null) throw new RangeError(`The test of "${field}" has no value.`);
  return value;
}

function valuesOf(test: Test): string[] {
  const value = requireValue(test);
  return Array.isArray(value) ? value : [String(value)];
}

/** NaN for an unknown fact, which is neither above nor below anything. */
function excess({ magnitude, isUnknown }: Reading, test: Test): number {
  const result = orderMagnitudes(magnitude, test.magnitude);
  if (result !== undefined) return result;
  requireValue(test);
  if (isUnknown) return NaN;
  throw new RangeError(`"${test.field}" cannot be compared with the value of its test.`);
}

function equals({ fact, magnitude }: Reading, test: Test): boolean {
  const value = requireValue(test);
  // A checkbox that was never set counts as false.
  if (typeof value === 'boolean') return (fact ?? false) === value;
  return fact === value || orderMagnitudes(magnitude, test.magnitude) === 0;
}

function isOneOf({ fact }: Reading, test: Test): boolean {
  const values = valuesOf(test);
  return Array.isArray(fact)
    ? fact.some((item) => values.includes(item))
    : fact !== null && values.includes(String(fact));
}

function includes(reading: Reading, test: Test): boolean {
  const { fact } = reading;
  if (typeof fact !== 'string') return isOneOf(reading, test);
  return valuesOf(test).some((part) => fact.toLowerCase().includes(part.toLowerCase()));
}

export function passes(reading: Reading, test: Test): boolean {
  switch (test.operator) {
    case 'equals':
      return equals(reading, test);
    case 'not_equals':
      return !equals(reading, test);
    case 'greater_than':
      return excess(reading, test) > 0;
    case 'at_least':
      return excess(reading, test) >= 0;
    case 'less_than':
      return excess(reading, test) < 0;
    case 'at_most':
      return excess(reading, test) <= 0;
    case 'one_of':
      return isOneOf(reading, test);
    case 'none_of':
      return !isOneOf(reading, test);
    case 'includes':
      return includes(reading, test);
    case 'excludes':
      return !includes(reading, test);
    case 'is_unknown':
      return reading.isUnknown;
    case 'is_known':
      return !reading.isUnknown;
    default:
      throw new RangeError(`There is no operator "${String(test.operator)}".`);
  }
}
