import { order } from './compare.ts';
import { type Condition, type Fact, type Facts, isGroup, type Predicate } from './tree.ts';

function isUnknown(fact: Fact): boolean {
  return fact === null || fact === '' || (Array.isArray(fact) && fact.length === 0);
}

function valueOf({ field, value }: Predicate): NonNullable<Fact> {
  if (value === undefined || value === null) throw new RangeError(`The test of "${field}" has no value.`);
  return value;
}

function valuesOf(predicate: Predicate): string[] {
  const value = valueOf(predicate);
  return Array.isArray(value) ? value : [String(value)];
}

/** NaN for an unknown fact, which is neither above nor below anything. */
function excess(fact: Fact, predicate: Predicate): number {
  const value = valueOf(predicate);
  if (isUnknown(fact)) return NaN;
  const result = order(fact, value);
  if (result === undefined) throw new RangeError(`"${predicate.field}" cannot be compared with the value of its test.`);
  return result;
}

function equals(fact: Fact, predicate: Predicate): boolean {
  const value = valueOf(predicate);
  // A box that was never ticked is not ticked.
  if (typeof value === 'boolean') return (fact ?? false) === value;
  return fact === value || order(fact, value) === 0;
}

function isOneOf(fact: Fact, predicate: Predicate): boolean {
  const values = valuesOf(predicate);
  return Array.isArray(fact)
    ? fact.some((item) => values.includes(item))
    : fact !== null && values.includes(String(fact));
}

function includes(fact: Fact, predicate: Predicate): boolean {
  if (typeof fact !== 'string') return isOneOf(fact, predicate);
  return valuesOf(predicate).some((part) => fact.toLowerCase().includes(part.toLowerCase()));
}

function passes(predicate: Predicate, facts: Facts): boolean {
  const fact = Object.hasOwn(facts, predicate.field) ? facts[predicate.field] : undefined;
  if (fact === undefined) throw new RangeError(`There is no field "${predicate.field}" to test.`);
  switch (predicate.operator) {
    case 'equals':
      return equals(fact, predicate);
    case 'not_equals':
      return !equals(fact, predicate);
    case 'greater_than':
      return excess(fact, predicate) > 0;
    case 'at_least':
      return excess(fact, predicate) >= 0;
    case 'less_than':
      return excess(fact, predicate) < 0;
    case 'at_most':
      return excess(fact, predicate) <= 0;
    case 'one_of':
      return isOneOf(fact, predicate);
    case 'none_of':
      return !isOneOf(fact, predicate);
    case 'includes':
      return includes(fact, predicate);
    case 'excludes':
      return !includes(fact, predicate);
    case 'is_unknown':
      return isUnknown(fact);
    case 'is_known':
      return !isUnknown(fact);
    default:
      throw new RangeError(`There is no operator "${String(predicate.operator)}".`);
  }
}

/**
 * Figures compare exactly. Null, empty text and an empty list are unknown. A field that the facts lack, an unknown
 * operator and a value that cannot be compared each throw a `RangeError`, so that no broken test is quietly false.
 */
export function holds(condition: Condition, facts: Facts): boolean {
  if (!isGroup(condition)) return passes(condition, facts);
  return condition.match === 'all'
    ? condition.conditions.every((member) => holds(member, facts))
    : condition.conditions.some((member) => holds(member, facts));
}
