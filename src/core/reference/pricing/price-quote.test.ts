import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuote, SEEDED } from '../../../../tests/support/pricing/arbitraries.ts';
import { fraction, percent, product, sum, written } from '../../../../tests/support/pricing/fractions.ts';
import { referencePrice } from '../../../../tests/support/pricing/reference-model.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { sumDecimals } from '../../foundation/money/decimal.ts';
import cases from './cases.json' with { type: 'json' };
import { explainLines } from './explain.ts';
import { PAID_LEVELS, PRICE_LEVELS } from './model/types.ts';
import { priceQuote } from './price-quote.ts';

const forAnyQuote = (check) => () => fc.assert(fc.property(anyQuote, check), SEEDED);
const named = (name) => cases.find((each) => each.name === name)!.input;

test.each(cases)('$name', ({ input, result }) => {
  expect(priceQuote(input)).toMatchObject(result);
});

test(
  'agrees with the reference model',
  forAnyQuote((input) => {
    expect(priceQuote(input)).toMatchObject(referencePrice(input));
  }),
);

test(
  'lines, and years, add up to the totals',
  forAnyQuote((input) => {
    const { totals, lines, years } = priceQuote(input);
    for (const parts of [lines, years]) {
      for (const level of PRICE_LEVELS)
        expect(
          sumDecimals(
            parts.map((part) => part[level]),
            decimalsOf(input.currency_code),
          ),
        ).toBe(totals[level]);
    }
  }),
);

test(
  'the order of lines changes nothing',
  forAnyQuote((input) => {
    const reversed = priceQuote({ ...input, lines: input.lines.toReversed() });
    expect({ ...reversed, lines: reversed.lines.toReversed() }).toEqual(priceQuote(input));
  }),
);

test(
  'no discount gives exactly the standard',
  forAnyQuote((input) => {
    const lines = input.lines.map((line) => ({
      ...line,
      discount_pct: undefined,
      unit_list_price: undefined,
      baseline_unit_price: undefined,
    }));
    for (const line of priceQuote({ ...input, discount_pct: '0', free_months: 0, lines }).lines)
      expect(line.net).toBe(line.standard);
  }),
);

test(
  '100% gives exactly zero',
  forAnyQuote((input) => {
    const lines = input.lines.map((line) => (line.parent_id ? line : { ...line, discount_pct: '100' }));
    const { customer, reseller, net } = priceQuote({ ...input, lines }).totals;
    expect([customer, reseller, net].map(Number)).toEqual([0, 0, 0]);
  }),
);

test(
  'the input is left alone',
  forAnyQuote((input) => {
    const before = JSON.stringify(input);
    priceQuote(input);
    expect(JSON.stringify(input)).toBe(before);
  }),
);

test(
  'a reader can recompute every amount from the detail',
  forAnyQuote((input) => {
    const details = explainLines(input);
    expect(details.map(({ id, amounts }) => ({ id, ...amounts }))).toEqual(priceQuote(input).lines);
    for (const { periods, m_s_percentage } of details) {
      for (const { bands, support_base, paid_factor, amounts, ...period } of periods) {
        for (const level of PRICE_LEVELS) {
          const factor = (PAID_LEVELS.includes(level) && paid_factor) || period.factor;
          const base = support_base
            ? product(fraction(support_base[level]), percent(m_s_percentage))
            : sum(...bands.map(({ units, unit_prices }) => product(fraction(unit_prices[level]), fraction(units))));
          expect(
            written(product(base, fraction(factor.numerator, factor.denominator)), decimalsOf(input.currency_code)),
          ).toBe(amounts[level]);
        }
      }
    }
  }),
);

test('recurring revenue leaves one-time purchases out and follows the ramp', () => {
  expect(priceQuote(named('t2-three-year-ela'))).toMatchObject({
    contract_end_date: '2029-12-31',
    years: [{ net: '51776.00' }, { net: '41724.00' }, { net: '54720.00' }],
    one_time_net: '21680.00',
    annual_contract_value: '42180.00',
    first_year_recurring: '30096.00',
    exit_recurring: '54720.00',
  });
});

test('a line that has ended is no longer recurring revenue, and a short one counts for a full year', () => {
  const input = named('months-and-leftover-days');
  const lines = [...input.lines, { id: '2', sku: 'A', quantity: 5, end_date: '2019-06-30' }];
  expect(priceQuote({ ...input, lines }).exit_recurring).toBe('12000.00');
});

test.each([
  ['months-and-leftover-days', '4/12 + 8/365'],
  ['calendar-months', '(4 + 9/31)/12'],
  ['days', '314/365'],
  ['started-month-counts', '11'],
])('the factor of %s reads %s', (name, formula) => {
  expect(explainLines(named(name))[0].periods[0].factor.formula).toBe(formula);
});

test('a billion units at a large price lose no digit', () => {
  const products = [{ sku: 'A', calendar: 'ANNUAL', list_price: '999999999999.9999' }];
  const lines = [{ id: '1', sku: 'A', quantity: 1_000_000_000 }];
  expect(priceQuote({ ...named('adjustment-row'), products, lines }).totals.net).toBe('999999999999999899970.00');
});
