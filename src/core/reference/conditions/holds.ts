import { passes, type Reading, readingOf, type Test, testOf } from './passes.ts';
import { type Condition, type Facts, isGroup } from './tree.ts';

function read(facts: Facts, field: string): Reading {
  const fact = Object.hasOwn(facts, field) ? facts[field] : undefined;
  if (fact === undefined) throw new RangeError(`There is no field "${field}" to test.`);
  return readingOf(fact);
}

/**
 * Figures compare exactly. Null, empty text and an empty list are unknown. A field that the facts lack, an unknown
 * operator and a value that cannot be compared each throw a `RangeError`, so that no broken test is quietly false.
 */
export function holds(condition: Condition, facts: Facts): boolean {
  if (!isGroup(condition)) return passes(read(facts, condition.field), testOf(condition));
  return condition.match === 'all'
    ? condition.conditions.every((member) => holds(member, facts))
    : condition.conditions.some((member) => holds(member, facts));
}

/** A group, with its predicates read. It holds when `needed` of its tests and groups do. */
interface Prepared {
  needed: number;
  tests: Test[];
  groups: Prepared[];
}

function prepare(condition: Condition): Prepared {
  const { match, conditions } = isGroup(condition) ? condition : { match: 'all', conditions: [condition] };
  return {
    needed: match === 'all' ? conditions.length : 1,
    tests: conditions.flatMap((member) => (isGroup(member) ? [] : testOf(member))),
    groups: conditions.filter(isGroup).map(prepare),
  };
}

/** Conditions are replaced, never changed, and the same ones are tested at every keystroke. */
const preparedBefore = new WeakMap<Condition, Prepared>();

function preparedOf(condition: Condition): Prepared {
  let prepared = preparedBefore.get(condition);
  if (!prepared) preparedBefore.set(condition, (prepared = prepare(condition)));
  return prepared;
}

/**
 * Tests many conditions against the same facts. Unlike `holds` it never short-circuits, so a broken predicate is always
 * reported.
 */
export function thoroughTester(facts: Facts): (condition: Condition) => boolean {
  const readings = new Map<string, Reading>();
  function readOnce(field: string): Reading {
    let reading = readings.get(field);
    if (!reading) readings.set(field, (reading = read(facts, field)));
    return reading;
  }
  function isMet({ needed, tests, groups }: Prepared): boolean {
    let holding = 0;
    for (const test of tests) if (passes(readOnce(test.field), test)) holding++;
    for (const group of groups) if (isMet(group)) holding++;
    return holding >= needed;
  }
  return (condition) => isMet(preparedOf(condition));
}
