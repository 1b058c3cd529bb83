import { expect, test } from 'vitest';
import { priceQuote } from './price-quote.ts';

const product = { sku: 'A', calendar: 'ANNUAL', list_price: '100' };
const support = { sku: 'S', percent_of_parent: true };
const line = { id: 'first', sku: 'A', quantity: 1 };
const valid = {
  currency_code: 'USD',
  contract_start_date: '2027-01-01',
  contract_length: 24,
  products: [product, support],
  lines: [line],
};
const tiered = (...bands) => ({ tiers: { mode: 'RANGE', bands } });

function expectRefusal(changes, field, words) {
  const refusal = {
    code: 'VALIDATION',
    message: expect.stringContaining(words),
    fields: { [field]: expect.any(String) },
  };
  expect(() => priceQuote({ ...valid, ...changes })).toThrow(expect.objectContaining(refusal));
}

test.each([
  ['currency_code', 'XXY'],
  ['currency_code', undefined],
  ['sales_channel', 'T3'],
  ['proration', 'WEEK'],
  ['contract_start_date', '2027-02-29'],
  ['contract_length', 61],
  ['contract_length', 0],
  ['contract_length', 1.5],
  ['contract_length', undefined],
  ['price_adjustment', '-100.0001'],
  ['discount_pct', '100.0001'],
  ['discount_pct', '-1'],
  ['discount_pct', 10],
  ['discount_pct', '1.00001'],
  ['reseller_pct', '1e1'],
  ['distributor_pct', ''],
  ['uplift_pct', '101'],
  ['m_s_percentage', ' 5'],
  ['adjustment', '0.01'],
  ['adjustment', '-0.005'],
  ['adjustment', '-200.01'],
  ['products', null],
  ['lines', {}],
])('refuses a quote whose %s is %j', (field, value) => expectRefusal({ [field]: value }, field, field));

test.each(['2026-12-31', '2032-01-01', '2027-13-01'])('refuses an end date of %s', (contract_end_date) => {
  expectRefusal({ contract_length: undefined, contract_end_date }, 'contract_end_date', 'contract_end_date');
});

test('refuses both a length and an end date', () => {
  expectRefusal({ contract_end_date: '2028-12-31' }, 'contract_length', 'not both');
});

test('refuses more than 10,000 lines, and no fewer', () => {
  const lines = Array.from({ length: 10_001 }, (_, index) => ({ ...line, id: String(index) }));
  expectRefusal({ lines }, 'lines', '10,000');
  expect(priceQuote({ ...valid, lines: lines.slice(1) }).totals.net).toBe('2000000.00');
});

test.each([
  ['list_price', { list_price: undefined }],
  ['list_price', { list_price: '-1' }],
  ['calendar', { calendar: 'WEEKLY' }],
  ['discountable', { discountable: 'no' }],
  ['list_price', { percent_of_parent: true }],
  ['tiers.mode', { tiers: { mode: 'STEP', bands: [] } }],
  ['tiers.bands.0.from', tiered({ from: 0, discount_pct: '1' })],
  ['tiers.bands.1.from', tiered({ from: 5, discount_pct: '1' }, { from: 5, discount_pct: '2' })],
  ['tiers.bands.0', tiered({ from: 5 })],
  ['tiers.bands.0', tiered({ from: 5, discount_pct: '1', unit_price: '1' })],
  ['tiers.bands.0.discount_pct', tiered({ from: 5, discount_pct: '101' })],
])("refuses a product's %s in %j, naming the line that uses it", (field, changes) => {
  expectRefusal({ products: [{ ...product, ...changes }] }, `products.0.${field}`, `Line 1 (A, id "first"): ${field}`);
});

test('refuses a repeated SKU', () => expectRefusal({ products: [product, product] }, 'products.1.sku', 'repeated'));

const asSupport = { sku: 'S', quantity: undefined };
const ramp = (...quantities) => ({ quantity: undefined, quantities });

test.each([
  ['sku', { sku: 'constructor' }],
  ['id', { id: 'first' }],
  ['quantity', { quantity: -1 }],
  ['quantity', { quantity: 1.5 }],
  ['quantity', { quantity: '1' }],
  ['quantity', { quantity: 1_000_000_001 }],
  ['quantity', { quantity: undefined }],
  ['quantity', { quantities: [1] }],
  ['quantities', ramp(1, -1)],
  ['quantities', ramp(1, 1, 1)],
  ['quantities', { ...ramp(1, 1), start_date: '2028-01-01' }],
  ['start_date', { start_date: '2026-12-31' }],
  ['start_date', { start_date: '2027-04-31' }],
  ['end_date', { end_date: '2029-01-01' }],
  ['end_date', { start_date: '2027-06-02', end_date: '2027-06-01' }],
  ['unit_list_price', { unit_list_price: '-0.01' }],
  ['baseline_unit_price', { baseline_unit_price: 'free' }],
  ['own_list_price', { own_list_price: '-1' }],
  ['reseller_pct', { reseller_pct: '101' }],
  ['uplift_pct', { uplift_pct: '-1' }],
  ['parent_id', { parent_id: 'first' }],
  ['parent_id', asSupport],
  ['parent_id', { ...asSupport, parent_id: 'nobody' }],
  ['parent_id', { ...asSupport, parent_id: 'second' }],
  ['discount_pct', { ...asSupport, parent_id: 'first', discount_pct: '5' }],
])("refuses a line's %s in %j", (field, changes) => {
  const second = { ...line, id: 'second', ...changes };
  expectRefusal({ lines: [line, second] }, `lines.1.${field}`, `Line 2 (${second.sku}, id "${second.id}"): ${field}`);
});

test('refuses a line that is no object', () => expectRefusal({ lines: [null] }, 'lines.0', 'Line 1'));

test('prices a quote with nothing in it', () => {
  expect(priceQuote({ ...valid, products: [], lines: [] })).toMatchObject({ totals: { net: '0.00' }, lines: [] });
});
