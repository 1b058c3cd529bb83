import { expect, test } from 'vitest';
import { discretionaryDiscount } from '../reference/pricing/discretionary.ts';
import { priceQuote } from '../reference/pricing/price-quote.ts';
import { toBaselineInput, toPricingInput } from './pricing-input.ts';

const FIELDS = {
  currency_code: 'USD',
  sales_channel: 'DIRECT',
  deal_type: 'NB',
  contract_start_date: '2027-01-31',
  contract_length: 36,
};
const PRODUCT = { sku: 'CLOUD', family: 'Monitoring', calendar: 'ANNUAL', list_price: '100', discountable: true };
const promotion = (discount_pct, ...conditions) => ({ discount_pct, condition: { match: 'all', conditions } });
const THREE_YEARS = promotion('8', { field: 'term_months', operator: 'at_least', value: 36 });

function inputs(line, rates, fields = {}) {
  const basis = { rates: { channel: {}, negotiated: null, ...rates }, products: [PRODUCT] };
  const content = { fields: { ...FIELDS, ...fields }, lines: [{ id: 'a', sku: 'CLOUD', ...line }], basis };
  return [toPricingInput(content), toBaselineInput(content, basis)];
}

/** The net as offered, and under policy. */
const nets = (...quote) => inputs(...quote).map((input) => priceQuote(input).totals.net);

test('a promotion counts the months for which a line keeps its first quantity', () => {
  const netOf = (line) => nets(line, { promotions: [THREE_YEARS] })[0];
  expect(netOf({ quantity: 1 })).toBe('276.00');
  expect(netOf({ quantities: [1, 2, 1] })).toBe('368.00');
  expect(netOf({ quantities: [2, 2, 1] })).toBe('500.00');
  expect(netOf({ quantities: [0, 1, 1] })).toBe('200.00');
  expect(netOf({ quantity: 1, end_date: '2029-01-30' })).toBe('200.00');
});

test('the largest of a promotion, a bundle and a global account applies, and none is given away', () => {
  const negotiated = { discount_pct: '10' };
  expect(nets({ quantity: 1 }, { promotions: [THREE_YEARS, promotion('12')] })).toEqual(['264.00', '264.00']);
  expect(nets({ quantity: 1, bundle_discount_pct: '20' }, { promotions: [THREE_YEARS] })).toEqual(['240.00', '240.00']);
  expect(nets({ quantity: 1 }, { promotions: [THREE_YEARS], negotiated })).toEqual(['270.00', '270.00']);
  expect(nets({ quantity: 1 }, { promotions: [promotion('12')], negotiated })).toEqual(['264.00', '264.00']);
});

test.each([
  ['nothing', {}, '276.00', '0.00'],
  ['a further discount', { discount_pct: '54' }, '276.00', '50.00'],
  ['nothing on an option', { bundle_discount_pct: '20' }, '240.00', '0.00'],
  ['a discount on an option', { bundle_discount_pct: '20', discount_pct: '15' }, '240.00', '15.00'],
])('a global account’s standard and baseline agree when the seller gives %s', (_, line, standard, quote_pct) => {
  const [offer, baseline] = inputs({ quantity: 1, ...line }, { negotiated: { discount_pct: '8' } });
  expect(priceQuote(offer).totals.standard).toBe(standard);
  expect(discretionaryDiscount(offer, baseline)).toMatchObject({ quote_pct });
});

test('a discount and free months are given away on top of a promotion', () => {
  expect(nets({ quantity: 1 }, { promotions: [THREE_YEARS] }, { discount_pct: '50' })).toEqual(['138.00', '276.00']);
  expect(nets({ quantity: 1 }, { promotions: [THREE_YEARS] }, { free_months: 3 })).toEqual(['253.00', '276.00']);
});
