import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allConfigurations,
  anyQuestion,
  hasChoices,
  isValid,
  optionsOf,
} from '../../../../tests/support/configurator/enumerate.ts';
import { formatDecimal } from '../../foundation/money/decimal.ts';
import { configurator } from './configurator.ts';

const SEEDED = { seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };
const range = (length) => Array.from({ length }, (_, index) => index);
const group = (id, options, rest = {}) => ({ id, parent: null, min: 0, max: options.length, options, ...rest });

const APPLIANCE = {
  provides: { slots: 2, watts: 100 },
  groups: [
    group(
      'power',
      [
        { id: 'psu-ac', max_quantity: 2, provides: { watts: 150 } },
        { id: 'psu-dc', max_quantity: 2, provides: { watts: 120 } },
      ],
      { min: 1, max: 1 },
    ),
    group('modules', [
      { id: 'card-10g', max_quantity: 4, uses: { slots: 1, watts: 90 }, provides: { cages: 4 } },
      { id: 'card-100g', uses: { slots: 2, watts: 300 } },
    ]),
    group('optics', [{ id: 'sfp', max_quantity: 16, uses: { cages: 1 } }], { parent: 'card-10g' }),
  ],
  constraints: [{ id: 'ac-only', when_all: ['card-100g'], then_any: ['psu-ac'] }],
};

describe('an appliance', () => {
  const bundle = configurator(APPLIANCE);

  test('one card forces the power supplies and rules out the rest', () => {
    const none = { min: 0, max: 0 };
    expect(bundle.choose({ 'card-100g': 1 })).toEqual({
      valid: true,
      options: {
        'psu-ac': { min: 2, max: 2 },
        'psu-dc': none,
        'card-10g': none,
        'card-100g': { min: 1, max: 1 },
        sfp: none,
      },
    });
  });

  test('a conflict names its choices and its rules', () => {
    expect(bundle.explain({ 'psu-ac': 2, 'card-10g': 2, 'card-100g': 1 })).toEqual({
      conflict: ['card-10g', 'card-100g'],
      rules: [{ kind: 'resource', id: 'slots' }],
    });
    expect(bundle.choose({ 'psu-ac': 9 })).toEqual({ valid: false, conflict: ['psu-ac'] });
    expect(bundle.choose({ sfp: 1 }, { fans: 1 })).toEqual({ valid: false, conflict: [] });
  });

  test('the cheapest configuration meets a need', () => {
    const prices = { 'psu-ac': '450.00', 'psu-dc': '449.9999', 'card-10g': '900' };
    expect(bundle.cheapest({}, prices, { cages: 8 })).toEqual({ 'psu-dc': 1, 'card-10g': 2 });
    expect(bundle.cheapest({}, prices, { cages: 9 })).toBeNull();
  });

  test('the nearest configuration changes no more than it must', () => {
    const present = { 'psu-dc': 1, 'card-10g': 1, sfp: 4 };
    expect(bundle.nearest(present, { sfp: 6 })).toEqual({ 'psu-dc': 1, 'card-10g': 2, sfp: 6 });
    expect(bundle.resources(present)).toContainEqual({ resource: 'watts', used: 90, provided: 220 });
  });
});

describe('against plain enumeration', () => {
  const forAnyQuestion = (check) => () =>
    fc.assert(
      fc.property(anyQuestion, (question) => {
        const valid = allConfigurations(question.model).filter((each) => isValid(question.model, each, question.needs));
        const matching = valid.filter((each) => hasChoices(each, question.choices));
        check({ ...question, valid, matching, bundle: configurator(question.model) });
      }),
      SEEDED,
    );

  test(
    'choose gives the exact ranges, or a conflict with nothing to spare',
    forAnyQuestion(({ bundle, model, needs, choices, valid, matching }) => {
      const answer = bundle.choose(choices, needs);
      if (matching.length > 0) {
        const rangeOf = (quantities) => ({ min: Math.min(...quantities), max: Math.max(...quantities) });
        const options = Object.fromEntries(
          optionsOf(model).map(({ id }) => [id, rangeOf(matching.map((each) => each[id]))]),
        );
        expect(answer).toEqual({ valid: true, options });
        return;
      }
      const canHold = (ids) =>
        valid.some((each) => hasChoices(each, Object.fromEntries(ids.map((id) => [id, choices[id]]))));
      expect(canHold(answer.conflict)).toBe(false);
      for (const spared of answer.conflict) expect(canHold(answer.conflict.filter((id) => id !== spared))).toBe(true);
    }),
  );

  test(
    'cheapest gives a valid configuration of the least price',
    forAnyQuestion(({ bundle, model, needs, choices, cents, matching }) => {
      const prices = Object.fromEntries(
        Object.entries(cents).map(([id, price]) => [id, formatDecimal(BigInt(price), 2)]),
      );
      const total = (configuration) =>
        Object.entries(configuration).reduce((sum, [id, quantity]) => sum + cents[id] * quantity, 0);
      const found = bundle.cheapest(choices, prices, needs);
      expect(found === null).toBe(matching.length === 0);
      if (!found) return;
      expect(isValid(model, found, needs) && hasChoices(found, choices)).toBe(true);
      expect(total(found)).toBe(Math.min(...matching.map(total)));
    }),
  );

  test(
    'nearest changes the fewest kept options, then the fewest options, then the fewest units',
    forAnyQuestion(({ bundle, model, needs, choices, cents, matching }) => {
      const present = Object.fromEntries(
        optionsOf(model).map(({ id, max_quantity }) => [id, cents[id] % (max_quantity + 1)]),
      );
      const distance = (configuration) =>
        Object.entries(present).reduce((sum, [id, quantity]) => {
          const units = Math.abs((configuration[id] ?? 0) - quantity);
          return sum + units + (units > 0 ? (id === 'option-1' ? 1e6 : 1e3) : 0);
        }, 0);
      const found = bundle.nearest(present, choices, { needs, keep: ['option-1'] });
      expect(found && isValid(model, found, needs) && hasChoices(found, choices)).toBe(matching.length > 0 || null);
      if (found) expect(distance(found)).toBe(Math.min(...matching.map(distance)));
    }),
  );

  test(
    'check agrees, and an explanation names a rule that every attempt breaks',
    forAnyQuestion(({ bundle, model, needs, choices, matching }) => {
      const explanation = bundle.explain(choices, needs);
      expect(explanation === null).toBe(matching.length > 0);
      const named = new Set(explanation?.rules.map(({ kind, id }) => `${kind.split('_')[0]} ${id}`));
      for (const configuration of allConfigurations(model).filter((_, index) => index % 23 === 0)) {
        const broken = bundle.check(configuration, needs);
        expect(broken.length === 0).toBe(isValid(model, configuration, needs));
        if (explanation && hasChoices(configuration, choices)) {
          expect(broken.some(({ kind, id }) => named.has(`${kind.split('_')[0]} ${id}`))).toBe(true);
        }
      }
    }),
  );
});

describe('models too large to enumerate', () => {
  test('licence packs cover a need at the price that a table of every need gives', () => {
    const packs = [
      [10, 97],
      [50, 431],
      [120, 989],
      [500, 3999],
      [2500, 19_900],
    ];
    const options = packs.map(([devices]) => ({ id: `pack-${devices}`, max_quantity: 100_000, provides: { devices } }));
    const bundle = configurator({ groups: [group('packs', options)] });
    const prices = Object.fromEntries(packs.map(([devices, price]) => [`pack-${devices}`, String(price)]));
    const least = [0];
    for (let need = 1; need <= 123_456; need += 1) {
      least[need] = Math.min(...packs.map(([devices, price]) => price + least[Math.max(0, need - devices)]));
    }
    for (const devices of [1, 499, 12_345, 123_456]) {
      const found = Object.entries(bundle.cheapest({}, prices, { devices }));
      expect(found.reduce((sum, [id, quantity]) => sum + Number(prices[id]) * quantity, 0)).toBe(least[devices]);
    }
  });

  test('large quantities that share resources get exact ranges', () => {
    const cards = [4, 6, 7].map((cages) => ({
      id: `card-${cages}`,
      max_quantity: 1_000_000,
      uses: { slots: 1, watts: 10 * cages * cages },
      provides: { cages },
    }));
    const optics = { id: 'sfp', max_quantity: 1_000_000, uses: { cages: 1 } };
    const model = { provides: { slots: 50_000, watts: 13_000_000 }, groups: [group('parts', [...cards, optics])] };
    expect(configurator(model).choose({}).options.sfp).toEqual({ min: 0, max: 250_000 });
  });

  const pigeons = (holes) => ({
    groups: range(holes + 1).map((pigeon) =>
      group(
        `pigeon-${pigeon}`,
        range(holes).map((hole) => ({ id: `${pigeon}-${hole}` })),
        { min: 1 },
      ),
    ),
    constraints: range(holes).flatMap((hole) =>
      range(holes + 1).flatMap((pigeon) =>
        range(pigeon).map((other) => ({
          id: `${hole}-${pigeon}-${other}`,
          when_all: [`${pigeon}-${hole}`, `${other}-${hole}`],
        })),
      ),
    ),
  });

  test('a question past its budget is refused, and the next one is answered', () => {
    expect(configurator(pigeons(5)).choose({})).toEqual({ valid: false, conflict: [] });
    const bundle = configurator(pigeons(14), { budget: 2_000_000 });
    expect(() => bundle.choose({})).toThrow(expect.objectContaining({ code: 'TOO_LARGE' }));
    expect(bundle.cheapest({ '0-0': 1, '1-0': 1 })).toBeNull();
  });

  test('a model past a limit is refused', () => {
    const model = {
      groups: [
        group(
          'all',
          range(10_001).map((index) => ({ id: `option-${index}` })),
        ),
      ],
    };
    expect(() => configurator(model)).toThrow('at most 10,000 options');
  });
});

test('an id is only a name', () => {
  const bundle = configurator({
    groups: [group('constructor', [{ id: '__proto__' }, { id: 'toString' }], { min: 1 })],
  });
  expect(Object.keys(bundle.choose({}).options)).toEqual(['__proto__', 'toString']);
  expect(Object.keys(bundle.cheapest({}, { toString: '1' }))).toEqual(['__proto__']);
});

test.each([
  ['groups must be a list', {}],
  ['Group "g": max must be at least 2', { groups: [group('g', [{ id: 'a' }], { min: 2 })] }],
  ['Group "g": id is repeated', { groups: [group('g', []), group('g', [])] }],
  ['option "a": id is repeated', { groups: [group('g', [{ id: 'a' }]), group('h', [{ id: 'a' }])] }],
  ['option at options.0: id must be text', { groups: [group('g', [{}])] }],
  ['option "a": max_quantity must be at least 2', { groups: [group('g', [{ id: 'a', min_quantity: 2 }])] }],
  ['option "a": uses.watts must be a whole number', { groups: [group('g', [{ id: 'a', uses: { watts: 1.5 } }])] }],
  ['Group "g": parent names "b"', { groups: [group('g', [{ id: 'a' }], { parent: 'b' })] }],
  [
    'Group "g": parent must not be',
    { groups: [group('g', [{ id: 'a' }], { parent: 'b' }), group('h', [{ id: 'b' }], { parent: 'a' })] },
  ],
  ['Constraint "c": then_any names "b"', { groups: [], constraints: [{ id: 'c', then_any: ['b'] }] }],
])('a malformed model is refused: %s', (message, model) => {
  expect(() => configurator(model)).toThrow(message);
});

test('a malformed question is refused', () => {
  const bundle = configurator(APPLIANCE);
  expect(() => bundle.choose({ fan: 1 })).toThrow('choices names "fan"');
  expect(() => bundle.choose({ sfp: -1 })).toThrow('choices.sfp must be a whole number');
  expect(() => bundle.choose({}, { cages: '8' })).toThrow('needs.cages must be a whole number');
  expect(() => bundle.cheapest({}, { sfp: 9.5 })).toThrow('prices.sfp must be a decimal string');
});
