import { expect, test } from 'vitest';
import { toUsd } from '../../../core/reference/costs/usd.ts';
import type { PricingInput, PricingLine } from '../../../core/reference/pricing/model/types.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import { type CostBasis, costLines } from './cost-lines.ts';

const NONE = { markup_pct: null, yearly_cases: null, counted_per: null };
const BASIS: CostBasis = {
  usd_rate: '1',
  depreciation: [
    { months: 12, share_pct: '40' },
    { months: 36, share_pct: '85' },
  ],
  skus: new Map([
    ['DEVICE', { ...NONE, delivery_type: 'SUBSCRIPTION', unit_cost: '4' }],
    ['AGENT', { ...NONE, delivery_type: 'SUBSCRIPTION', unit_cost: '2' }],
    ['UNCOSTED', { ...NONE, delivery_type: 'SUBSCRIPTION', unit_cost: null }],
    ['APPLIANCE', { ...NONE, delivery_type: 'HARDWARE', unit_cost: '3000', markup_pct: '10' }],
    ['RENTAL', { ...NONE, delivery_type: 'HARDWARE', unit_cost: '3000', markup_pct: '10' }],
    ['SUPPORT', { ...NONE, delivery_type: 'SUPPORT', unit_cost: '250', yearly_cases: '6', counted_per: 'LINE' }],
    ['CARE', { ...NONE, delivery_type: 'SUPPORT', unit_cost: '100', yearly_cases: '0.5', counted_per: 'UNIT' }],
    ['SERVICE-DAY', { ...NONE, delivery_type: 'SERVICE', unit_cost: '1000' }],
  ]),
};

function costOf(lines: Omit<PricingLine, 'id'>[], terms: Partial<PricingInput> = {}, usd_rate = '1') {
  const input: PricingInput = {
    currency_code: 'USD',
    contract_start_date: '2027-01-01',
    contract_length: 36,
    m_s_percentage: '20',
    products: [
      {
        sku: 'DEVICE',
        calendar: 'ANNUAL',
        list_price: '40',
        tiers: { mode: 'RANGE', bands: [{ from: 1500, discount_pct: '5' }] },
      },
      { sku: 'AGENT', calendar: 'MONTHLY', list_price: '10' },
      { sku: 'UNCOSTED', calendar: 'ANNUAL', list_price: '10' },
      { sku: 'APPLIANCE', calendar: 'ONE_TIME', list_price: '10000' },
      { sku: 'RENTAL', calendar: 'ANNUAL', list_price: '4000' },
      { sku: 'SUPPORT', percent_of_parent: true },
      { sku: 'CARE', percent_of_parent: true },
      { sku: 'SERVICE-DAY', calendar: 'ONE_TIME', list_price: '1600', discountable: false },
    ],
    lines: lines.map((line, index) => ({ id: String(index + 1), ...line })),
    ...terms,
  };
  return costLines(input, priceQuote(input), { ...BASIS, usd_rate });
}

test('a two-tier, three-year ELA costs 34,100.00, a margin of 76.99%', () => {
  const lines = [
    { sku: 'DEVICE', quantities: [1000, 1500, 2000] },
    { sku: 'APPLIANCE', quantity: 2 },
    { sku: 'SUPPORT', parent_id: '2' },
    { sku: 'SERVICE-DAY', quantity: 5 },
  ];
  expect(costOf(lines, { sales_channel: 'T2', discount_pct: '10', reseller_pct: '20', distributor_pct: '5' })).toEqual({
    cost: '34100.00',
    margin_pct: '76.99',
    lines: [
      { id: '1', cost: '18000.00', margin_pct: '84.79' },
      { id: '2', cost: '6600.00', margin_pct: '51.75' },
      { id: '3', cost: '4500.00', margin_pct: '45.18' },
      { id: '4', cost: '5000.00', margin_pct: '37.50' },
    ],
  });
});

test('a subscription costs what its periods cover', () => {
  expect(costOf([{ sku: 'DEVICE', quantity: 100 }], { contract_length: 18 }).cost).toBe('600.00');
  expect(costOf([{ sku: 'AGENT', quantity: 10, start_date: '2029-10-01' }]).cost).toBe('60.00');
});

test.each([
  [12, '2640.00'],
  [13, '5610.00'],
  [36, '5610.00'],
  [37, null],
])('hardware rented for %i months costs %s', (contract_length, cost) => {
  expect(costOf([{ sku: 'RENTAL', quantity: 2 }], { contract_length }).cost).toBe(cost);
});

test('support that is counted by unit covers all that has been bought so far', () => {
  const { lines } = costOf([
    { sku: 'APPLIANCE', quantities: [2, 0, 3] },
    { sku: 'CARE', parent_id: '1' },
  ]);
  expect(lines.map(({ cost }) => cost)).toEqual(['16500.00', '450.00']);
});

test('one missing cost makes the margin unknown, and leaves the other lines known', () => {
  expect(
    costOf([
      { sku: 'UNCOSTED', quantity: 1 },
      { sku: 'DEVICE', quantity: 1 },
    ]),
  ).toMatchObject({
    cost: null,
    margin_pct: null,
    lines: [{ margin_pct: null }, { margin_pct: '90.00' }],
  });
});

test('a loss is negative, a free quote has no margin, and the adjustment counts', () => {
  const device = [{ sku: 'DEVICE', quantity: 1 }];
  expect(costOf(device, { discount_pct: '95' }).margin_pct).toBe('-100.00');
  expect(costOf(device, { discount_pct: '100' })).toMatchObject({ cost: '12.00', margin_pct: null });
  expect(costOf(device, { adjustment: '-20' }).margin_pct).toBe('88.00');
});

test("costs are converted to the quote's currency, and rounded to its minor unit", () => {
  expect(costOf([{ sku: 'SERVICE-DAY', quantity: 1 }], { currency_code: 'JPY' }, '0.0067').cost).toBe('149254');
  expect(costOf([{ sku: 'SERVICE-DAY', quantity: 1 }], { currency_code: 'KWD' }, '3.25').cost).toBe('307.692');
  expect([toUsd('149254', '0.0067'), toUsd('0.05', '1.1')]).toEqual(['1000.00', '0.06']);
});
