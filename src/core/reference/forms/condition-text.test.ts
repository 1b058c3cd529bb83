import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../conditions/holds.ts';
import { parseCondition, printCondition } from './condition-text.ts';

const FACTS = {
  type: 'ELA',
  months: 36,
  empty: null,
  ticked: true,
  unticked: false,
  needs: ['GDPR'],
  note: 'a "b" (c) or d',
};

test.each([
  ['type string-equals "ELA"', true],
  ["type string-equals 'STANDARD'", false],
  ['type string-not-equals STANDARD', true],
  ['empty string-not-equals "ELA"', true],
  ['months int-less-than 36', false],
  ['months int-less-than 100', true],
  ['months int-gt-than 35', true],
  ['months int-gt-than 36', false],
  ['empty int-less-than 1', false],
  ['empty is-undefined', true],
  ['unticked is-undefined', false],
  ['ticked boolean', true],
  ['unticked boolean true', false],
  ['empty boolean false', true],
  ['needs includes "GDPR"', true],
  ['needs includes "HIPAA"', false],
  ['type one-of ["ELA", "LEGACY"]', true],
  ['note string-equals "a \\"b\\" (c) or d"', true],
  ['ticked boolean or ticked boolean and unticked boolean', true],
  ['(ticked boolean || ticked boolean) && unticked boolean', false],
  ['  ', true],
])('%s is %s', (text, expected) => {
  expect(holds(parseCondition(text), FACTS)).toBe(expected);
});

test.each([
  ['type', 'Expected an operator after type, but the condition ends.'],
  ['type == "ELA"', '= is not an operator.'],
  ['type string-equals "ELA', 'Expected a value, but found ".'],
  ['months int-gt-than many', 'Expected a number, but found many.'],
  ['(ticked boolean', 'Expected a closing parenthesis'],
  ['ticked boolean)', 'Expected "and" or "or", but found ).'],
  ['ticked boolean and', 'Expected the name of a field'],
  ['process.exit(1)', 'Expected the name of a field, but found process.exit.'],
  ['('.repeat(1000), 'at most 10 deep'],
])('%s is refused', (text, message) => {
  expect(() => parseCondition(text)).toThrow(message);
});

const field = fc.constantFrom('a', 'and', 'boolean', 'Stage__c');
const words = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '(', ')', '&', 'é', '\n') });
const predicate = fc.oneof(
  fc.record({ field, operator: fc.constantFrom('equals', 'not_equals', 'includes', 'excludes'), value: words }),
  fc.record({
    field,
    operator: fc.constantFrom('greater_than', 'at_least', 'less_than', 'at_most'),
    value: fc.integer(),
  }),
  fc.record({ field, operator: fc.constantFrom('one_of', 'none_of', 'includes'), value: fc.array(words) }),
  fc.record({ field, operator: fc.constant('equals'), value: fc.boolean() }),
  fc.record({ field, operator: fc.constantFrom('is_unknown', 'is_known') }),
);
const groupOf = <Member>(member: fc.Arbitrary<Member>) =>
  fc.record({ match: fc.constantFrom('all', 'any'), conditions: fc.array(member, { minLength: 2, maxLength: 4 }) });

test('any tree survives being printed and parsed', () => {
  const trees = groupOf(fc.oneof(predicate, groupOf(fc.oneof(predicate, groupOf(predicate)))));
  fc.assert(
    fc.property(trees, (tree) => {
      expect(parseCondition(printCondition(tree))).toEqual(tree);
    }),
    { seed: 1 },
  );
});
