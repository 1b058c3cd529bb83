import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareDecimals, formatDecimal } from '../../foundation/money/decimal.ts';
import { conditionProblems } from './check.ts';
import { order } from './compare.ts';
import { holds, thoroughTester } from './holds.ts';
import { describeCondition } from './sentence.ts';
import { type ConditionField, type ConditionGroup, conditionGroupSchema, type Fact, type Operator } from './tree.ts';

const check = (fact: Fact, operator: Operator, value?: Fact) => holds({ field: 'x', operator, value }, { x: fact });

describe('holds', () => {
  test.each<[Fact, Operator, Fact | undefined, boolean]>([
    ['10.00', 'greater_than', '10', false],
    ['10.01', 'greater_than', '10', true],
    ['9007199254740993', 'greater_than', '9007199254740992', true],
    ['-0.5', 'less_than', '0', true],
    ['10.00', 'equals', '10', true],
    ['00417', 'equals', '417', false],
    [61, 'greater_than', '60', true],
    ['2027-02-01', 'at_least', '2027-01-31', true],
    [null, 'less_than', '60', false],
    [null, 'at_least', '60', false],
    [null, 'is_unknown', undefined, true],
    [null, 'not_equals', 'EMEA', true],
    [null, 'equals', false, true],
    [[], 'is_known', undefined, false],
    ['EMEA', 'one_of', ['APJ', 'EMEA'], true],
    [['A', 'B'], 'includes', ['B', 'C'], true],
    [['AB'], 'includes', 'A', false],
    [['A'], 'excludes', ['B'], true],
    ['City of Exampleton', 'includes', 'city', true],
  ])('%j %s %j is %s', (fact, operator, value, expected) => {
    expect(check(fact, operator, value)).toBe(expected);
  });

  test('a broken test throws, and is never false', () => {
    expect(() => holds({ field: 'gone', operator: 'is_unknown' }, {})).toThrow('no field "gone"');
    expect(() => holds({ field: 'constructor', operator: 'is_known' }, {})).toThrow('no field');
    expect(() => check('1', 'roughly' as Operator, '1')).toThrow('no operator "roughly"');
    expect(() => check('1', 'greater_than', 'ten')).toThrow('cannot be compared');
    expect(() => check('1', 'equals')).toThrow('has no value');
  });

  test('an empty "all" holds and an empty "any" does not', () => {
    expect(holds({ match: 'all', conditions: [] }, {})).toBe(true);
    expect(holds({ match: 'any', conditions: [] }, {})).toBe(false);
  });

  test('the thorough tester agrees on any tree, and finds the broken test that its neighbour would hide', () => {
    const figure = fc.integer({ min: -3, max: 3 }).map((value) => String(value / 2));
    const predicate = fc.record({
      field: fc.constantFrom('x', 'y'),
      operator: fc.constantFrom<Operator>('greater_than', 'at_most', 'equals', 'none_of', 'is_known'),
      value: figure,
    });
    const { group } = fc.letrec<{ group: ConditionGroup }>((tie) => ({
      group: fc.record({
        match: fc.constantFrom('all', 'any'),
        conditions: fc.array(fc.oneof({ maxDepth: 3 }, predicate, tie('group')), { maxLength: 3 }),
      }),
    }));
    const facts = fc.record({ x: figure, y: fc.option(figure) });
    fc.assert(
      fc.property(group, facts, facts, (tree, ...both) =>
        both.every((given) => thoroughTester(given)(tree) === holds(tree, given)),
      ),
      { seed: 5, numRuns: 1000 },
    );

    const hiding: ConditionGroup = {
      match: 'any',
      conditions: [
        { field: 'x', operator: 'is_known' },
        { field: 'gone', operator: 'is_known' },
      ],
    };
    expect(holds(hiding, { x: '1' })).toBe(true);
    expect(() => thoroughTester({ x: '1' })(hiding)).toThrow('no field "gone"');
  });

  test('figures order as exact arithmetic does', () => {
    const digits = fc.oneof(fc.bigInt(-1200n, 1200n), fc.bigInt(-(10n ** 20n), 10n ** 20n));
    const decimal = fc.tuple(digits, fc.nat(4)).map(([value, scale]) => formatDecimal(value, scale));
    fc.assert(
      fc.property(decimal, decimal, (left, right) => Math.sign(order(left, right)!) === compareDecimals(left, right)),
      { seed: 5, numRuns: 2000 },
    );
  });
});

const fields: ConditionField[] = [
  { key: 'discount', label: 'Discount', type: 'percent' },
  { key: 'net', label: 'Net', type: 'money', unit: 'USD' },
  { key: 'channel', label: 'Channel', type: 'choice', options: [{ value: 'T2', label: 'Two-tier' }] },
];

test('a tree reads back as a sentence', () => {
  const tree: ConditionGroup = {
    match: 'all',
    conditions: [
      { field: 'discount', operator: 'greater_than', value: '10' },
      {
        match: 'any',
        conditions: [
          { field: 'net', operator: 'at_least', value: '250000' },
          { field: 'channel', operator: 'equals', value: 'T2' },
        ],
      },
    ],
  };
  expect(describeCondition(tree, fields)).toBe(
    'Discount is above 10.00% and (Net is at least 250,000 USD or Channel is Two-tier)',
  );
  expect(conditionProblems(tree, fields)).toEqual([]);
});

test('checking names each fault', () => {
  const tree: ConditionGroup = {
    match: 'any',
    conditions: [
      { field: 'gone', operator: 'is_known' },
      { field: 'discount', operator: 'includes', value: '1' },
      { field: 'discount', operator: 'at_most', value: '1,5' },
      { field: 'net', operator: 'at_most', value: '' },
      { field: 'channel', operator: 'one_of', value: ['T2', 'T3'] },
    ],
  };
  expect(conditionProblems(tree, fields)).toEqual([
    'There is no field "gone" to test.',
    'Discount cannot be tested in that way.',
    'Discount needs a number such as 12.5, with at most 4 decimals.',
    'Net needs a value.',
    'Channel has no choice "T3".',
  ]);
});

test('groups nest five deep and no further', () => {
  const nested = (levels: number): ConditionGroup => ({
    match: 'all',
    conditions: levels > 1 ? [nested(levels - 1)] : [],
  });
  expect([5, 6].map((levels) => conditionGroupSchema.safeParse(nested(levels)).success)).toEqual([true, false]);
});

test('a percentage cannot be tested against more than 100', () => {
  const margin: ConditionField = { key: 'margin', label: 'Margin', type: 'percent' };
  const problemsAt = (value: string) => conditionProblems({ field: 'margin', operator: 'less_than', value }, [margin]);
  expect(problemsAt('350')).toEqual(['Margin is never above 100%. Enter 100 or less.']);
  expect([...problemsAt('100'), ...problemsAt('-5')]).toEqual([]);
});
