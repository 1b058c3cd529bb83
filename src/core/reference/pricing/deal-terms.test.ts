import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyChange,
  anyCredit,
  anyDeal,
  anyQuote,
  fitLine,
  SEEDED,
} from '../../../../tests/support/pricing/arbitraries.ts';
import { referencePrice, referenceSchedule } from '../../../../tests/support/pricing/reference-model.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal, sumDecimals } from '../../foundation/money/decimal.ts';
import { billingSchedule } from './billing-schedule.ts';
import cases from './deal-cases.json' with { type: 'json' };
import { discretionaryDiscount, exposureOf } from './discretionary.ts';
import { explainLines } from './explain.ts';
import { PAID_LEVELS } from './model/types.ts';
import { priceQuote } from './price-quote.ts';
import { solveTotal } from './solve-total.ts';
import { largestDiscount } from './solve.ts';

const anyLevel = fc.constantFrom(...PAID_LEVELS);
const booked = { credit: true, unit_list_price: '1200', baseline_unit_price: '1200', discount_pct: '0' };
const quoteWith = (header, ...lines) => ({
  currency_code: 'USD',
  contract_start_date: '2027-01-01',
  contract_length: 36,
  m_s_percentage: '10',
  products: [
    { sku: 'A', calendar: 'ANNUAL', list_price: '1200' },
    { sku: 'SUPPORT', percent_of_parent: true },
  ],
  lines: lines.map((line, index) => ({ id: `${index + 1}`, ...(!line.sku && { sku: 'A', quantity: 1 }), ...line })),
  ...header,
});

test.each(cases)('$name', ({ input, result, schedule }) => {
  expect(priceQuote(input)).toMatchObject(result);
  expect(billingSchedule(input)).toEqual(schedule);
});

describe('the invoice schedule', () => {
  test('agrees with the reference model', () => {
    const property = fc.property(anyChange, anyLevel, (input, level) => {
      expect(billingSchedule(input, level)).toEqual(referenceSchedule(input, level));
    });
    fc.assert(property, SEEDED);
  });

  test('adds up to the total, whatever the adjustment', () => {
    const property = fc.property(anyChange, anyLevel, fc.nat(100), (unadjusted, level, share) => {
      const decimals = decimalsOf(unadjusted.currency_code);
      const net = parseDecimal(priceQuote(unadjusted).totals.net, decimals);
      const input = {
        ...unadjusted,
        adjustment: formatDecimal(net > 0n ? (-net * BigInt(share)) / 100n : 0n, decimals),
      };
      const amounts = billingSchedule(input, level).map(({ amount }) => amount);
      expect(sumDecimals(amounts, decimals)).toBe(priceQuote(input).totals[level]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('credits', () => {
  test('agree with the reference model', () => {
    const property = fc.property(anyChange, (input) => {
      expect(priceQuote(input)).toMatchObject(referencePrice(input));
    });
    fc.assert(property, SEEDED);
  });

  test('giving back and buying the same thing comes to nothing, on every day', () => {
    const property = fc.property(anyQuote, anyCredit, (contract, credit) => {
      const lines = [credit, { ...credit, credit: false }].flatMap((line, index) => [
        fitLine(contract, `line-${index}`, line),
        { id: `support-${index}`, sku: 'SUPPORT', parent_id: `line-${index}` },
      ]);
      expect(Object.values(priceQuote({ ...contract, lines }).totals).map(Number)).toEqual([0, 0, 0, 0, 0]);
      expect(billingSchedule({ ...contract, lines })).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test('never move the discretionary discount', () => {
    const property = fc.property(anyDeal, anyCredit, ({ offer, baseline }, credit) => {
      const added = [fitLine(offer, 'credit', credit), { id: 'its-support', sku: 'SUPPORT', parent_id: 'credit' }];
      const credited = [offer, baseline].map((input) => ({ ...input, lines: [...input.lines, ...added] }));
      expect(discretionaryDiscount(...credited)).toEqual(discretionaryDiscount(offer, baseline));
    });
    fc.assert(property, SEEDED);
  });

  test('return no more than their cap, and their support follows', () => {
    const input = quoteWith({}, { ...booked, credit_cap: { net: '3000.50' } }, { sku: 'SUPPORT', parent_id: '1' });
    expect(priceQuote(input)).toMatchObject({
      lines: [{ list: '-3600.00', customer: '-3600.00', net: '-3000.50' }, { net: '-300.05' }],
      years: [{ net: '-1320.00' }, { net: '-1320.00' }, { net: '-660.55' }],
      exit_recurring: '-1320.00',
    });
  });

  test('stay as they are when the total is set', () => {
    const input = quoteWith({}, booked, { quantity: 3 });
    const solved = priceQuote({ ...input, ...solveTotal(input, '5000.01') });
    expect(solved).toMatchObject({ totals: { net: '5000.01' }, lines: [{ net: '-3600.00' }, {}] });
  });
});

describe('free months', () => {
  const input = quoteWith({ free_months: 3 }, {});

  test('count over the whole term, and headroom allows for them', () => {
    expect(discretionaryDiscount(input, input)).toMatchObject({ quote_pct: '8.33', worst_line_pct: '8.33' });
    expect(largestDiscount(exposureOf(input, input), 'worst_line_pct', '10')).toBe('1.82');
  });

  test('are no discount when the contract has granted them', () => {
    const figures = discretionaryDiscount(input, { ...input, free_months_granted: true });
    expect(figures).toMatchObject({ quote_pct: '0.00', worst_line_pct: '0.00', given_away: '0.00' });
  });

  test('leave the recurring revenue whole, and are explained', () => {
    expect(priceQuote(input).first_year_recurring).toBe('1200.00');
    expect(explainLines(input)[0].periods.map(({ paid_factor }) => paid_factor?.formula)).toEqual([
      '9/12',
      undefined,
      undefined,
    ]);
  });
});

test('the annual value of a change is averaged over what is left of its contract', () => {
  const input = quoteWith({ effective_date: '2029-07-01' }, { start_date: '2029-07-01' });
  expect(priceQuote(input)).toMatchObject({ totals: { net: '600.00' }, annual_contract_value: '1200.00' });
});

test('a promotion is a step of the waterfall, and gives nothing away', () => {
  const input = quoteWith({}, { promotion_pct: '15' });
  const [line] = explainLines(input);
  expect(line.promotion_pct).toBe('15');
  expect(line.periods[0].bands[0].unit_prices).toMatchObject({ volume: '1200.0000', promoted: '1020.0000' });
  expect(discretionaryDiscount(input, input).given_away).toBe('0.00');
});

test.each([
  ['free_months', { free_months: 13 }, {}],
  ['free_months', { free_months: 1.5 }, {}],
  ['free_months', { free_months: '3' }, {}],
  ['billing_frequency', { billing_frequency: 'WEEKLY' }, {}],
  ['effective_date', { effective_date: '2030-01-01' }, {}],
  ['adjustment', { adjustment: '-1' }, booked],
  ['lines.0.promotion_pct', {}, { promotion_pct: '100.01' }],
  ['lines.0.credit', {}, { ...booked, credit: 'yes' }],
  ['lines.0.unit_list_price', {}, { credit: true }],
  ['lines.0.baseline_unit_price', {}, { credit: true, unit_list_price: '1' }],
  ['lines.0.credit_cap', {}, { credit_cap: { net: '1' } }],
  ['lines.0.credit_cap', {}, { ...booked, credit_cap: { gross: '1' } }],
  ['lines.0.credit_cap.net', {}, { ...booked, credit_cap: { net: '-1' } }],
  ['lines.0.credit', {}, { sku: 'SUPPORT', parent_id: '2', credit: true }],
])('a bad %s is refused by name: %j %j', (field, header, line) => {
  const refusal = expect.objectContaining({ code: 'VALIDATION', fields: { [field]: expect.any(String) } });
  for (const run of [priceQuote, billingSchedule]) expect(() => run(quoteWith(header, line))).toThrow(refusal);
});

test('a schedule exists only for a level that somebody pays', () => {
  expect(() => billingSchedule(quoteWith({}, {}), 'list')).toThrow('level must be one of net, reseller, customer');
});
