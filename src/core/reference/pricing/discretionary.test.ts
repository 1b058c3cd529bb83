import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDeal, anyPercent, anyQuote, SEEDED } from '../../../../tests/support/pricing/arbitraries.ts';
import { referenceDiscretionary } from '../../../../tests/support/pricing/reference-model.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { compareDecimals, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { discretionaryDiscount, exposureOf } from './discretionary.ts';
import { priceQuote } from './price-quote.ts';
import { solveTotal } from './solve-total.ts';
import { largestDiscount } from './solve.ts';

const quoteAt = (list_price, line = {}) => ({
  currency_code: 'USD',
  contract_start_date: '2027-01-01',
  contract_length: 12,
  products: [{ sku: 'A', calendar: 'ANNUAL', list_price }],
  lines: [{ id: '1', sku: 'A', quantity: 1, ...line }],
});

test.each(['19.99', '0.0001', '0.03', '123456789.1234'])('10%% off %s is 10.00%%, and is the headroom', (price) => {
  const baseline = quoteAt(price);
  const figures = { quote_pct: '10.00', worst_line_pct: '10.00', worst_line_id: '1' };
  expect(discretionaryDiscount({ ...baseline, discount_pct: '10' }, baseline)).toMatchObject(figures);
  expect(largestDiscount(exposureOf(baseline, baseline), 'quote_pct', '10')).toBe('10.00');
});

test('neither an old price, a hand-entered one nor an adjustment hides a discount', () => {
  for (const offer of [
    quoteAt('80'),
    quoteAt('100', { unit_list_price: '80' }),
    { ...quoteAt('100'), adjustment: '-20' },
  ]) {
    expect(discretionaryDiscount(offer, quoteAt('100'))).toMatchObject({ quote_pct: '20.00', given_away: '20.00' });
  }
});

test('a negotiated discount is not given away', () => {
  const negotiated = { ...quoteAt('100'), discount_pct: '15' };
  expect(discretionaryDiscount(negotiated, negotiated)).toEqual({
    quote_pct: '0.00',
    worst_line_pct: '0.00',
    worst_line_id: null,
    given_away: '0.00',
  });
  expect(largestDiscount(exposureOf(negotiated, negotiated), 'quote_pct', '10')).toBe('23.50');
});

test('agrees with the reference model', () => {
  const property = fc.property(anyDeal, ({ offer, baseline }) => {
    expect(discretionaryDiscount(offer, baseline)).toMatchObject(referenceDiscretionary(offer, baseline));
  });
  fc.assert(property, SEEDED);
});

test('the solved discount stays within the limit, and 0.01 more does not', () => {
  const property = fc.property(
    anyDeal,
    anyPercent,
    fc.constantFrom('quote_pct', 'worst_line_pct'),
    ({ offer, baseline }, limit, figure) => {
      const isWithin = (discount_pct) =>
        compareDecimals(discretionaryDiscount({ ...offer, discount_pct }, baseline)[figure], limit) <= 0;
      const solved = largestDiscount(exposureOf(offer, baseline), figure, limit);
      expect(isWithin(solved ?? '0')).toBe(solved !== null);
      if (solved !== null && solved !== '100.00')
        expect(isWithin(formatDecimal(parseDecimal(solved, 2) + 1n, 2))).toBe(false);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 3 * SEEDED.numRuns });
});

test('a target total is met to the minor unit, with no more in the adjustment than 0.01% would take', () => {
  const property = fc.property(anyQuote, fc.nat(1000), (input, share) => {
    const decimals = decimalsOf(input.currency_code);
    const netAt = (discount_pct) => parseDecimal(priceQuote({ ...input, discount_pct }).totals.net, decimals);
    const wanted = (netAt('0') * BigInt(share)) / 1000n;
    const solution = solveTotal(input, formatDecimal(wanted, decimals));
    expect(priceQuote({ ...input, ...solution }).totals.net).toBe(formatDecimal(wanted, decimals));
    if (Number(solution.adjustment) < 0 && netAt('100') < wanted) {
      expect(netAt(formatDecimal(parseDecimal(solution.discount_pct, 2) + 1n, 2))).toBeLessThan(wanted);
    }
  });
  fc.assert(property, SEEDED);
});

test('a target above the undiscounted total is refused', () => {
  expect(() => solveTotal(quoteAt('100'), '100.01')).toThrow('at most 100.00');
});
