import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDecimal, sumDecimals } from '../../foundation/money/decimal.ts';
import { estimateTax, type Sale } from './estimate-tax.ts';
import { type TaxRate, taxRates } from './tax-rates.ts';

const rate = (rate_pct: string, rest: Partial<TaxRate> = {}): TaxRate => ({
  entity_id: 'INC',
  country: 'US',
  state: '',
  delivery_type: 'ALL',
  buyers: 'ALL',
  effective_from: '2026-01-01',
  name: 'Tax',
  note: null,
  rate_pct,
  ...rest,
});
const ADDRESS = { street: null, city: null, state: ' tx', postal_code: null, country: 'USA' };

function sale(lines: [Sale['lines'][0]['delivery_type'], string][], rest: Partial<Sale> = {}): Sale {
  const priced = lines.map(([delivery_type, amount]) => ({ delivery_type, amount }));
  return { address: ADDRESS, tax_id: null, currency_code: 'USD', adjustment: '0', lines: priced, ...rest };
}

test('tax is rounded once for a rate, even when several rows state that rate', () => {
  const rates = [rate('19'), rate('19.00', { delivery_type: 'HARDWARE' })];
  const twoCents = sale([
    ['HARDWARE', '0.02'],
    ['SERVICE', '0.02'],
    ['SERVICE', '0.02'],
  ]);
  expect(estimateTax(twoCents, rates)).toMatchObject({
    rates: [{ rate_pct: '19', taxed: '0.06', tax: '0.01' }],
    total_with_tax: '0.07',
  });
});

test('a credit lowers the tax at its own rate, and takes no share of the adjustment', () => {
  const credits = [{ delivery_type: 'SUBSCRIPTION', amount: '-400.00' }];
  const swap = sale([['HARDWARE', '1000.00']], { credits, adjustment: '-100.00' });
  expect(estimateTax(swap, [rate('10'), rate('20', { delivery_type: 'HARDWARE' })])).toMatchObject({
    rates: [{ taxed: '900.00' }, { taxed: '-400.00' }],
    total_with_tax: '640.00',
  });
});

test('a half rounds away from zero, in the minor unit of the currency', () => {
  const taxOn = (amount: string) =>
    estimateTax(sale([['SERVICE', amount]], { currency_code: 'JPY' }), [rate('10')])?.tax;
  expect(['1005', '1004', '-1005'].map(taxOn)).toEqual(['101', '100', '-101']);
});

test('a state comes before a tax id, a tax id before a delivery type, and then the latest day wins', () => {
  const weakestFirst = [
    rate('1'),
    rate('2', { effective_from: '2026-06-01' }),
    rate('3', { delivery_type: 'HARDWARE' }),
    rate('4', { buyers: 'WITH_TAX_ID' }),
    rate('5', { state: 'TX' }),
  ];
  const others = [rate('9', { state: 'CA' }), rate('9', { country: 'CA' }), rate('9', { delivery_type: 'SERVICE' })];
  const taxWith = (count: number, tax_id: string | null) =>
    estimateTax(sale([['HARDWARE', '100.00']], { tax_id }), [...others, ...weakestFirst.slice(0, count)])?.tax;
  expect([0, 1, 2, 3, 4, 5].map((count) => taxWith(count, 'X1'))).toEqual([
    undefined,
    '1.00',
    '2.00',
    '3.00',
    '4.00',
    '5.00',
  ]);
  expect(taxWith(4, null)).toBe('3.00');
});

test.each([
  ['US', 'ILLINOIS', 'IL', '5.00'],
  ['US', 'IL', 'Illinois', '5.00'],
  ['US', 'NY', 'N.Y.', '5.00'],
  ['CA', 'QC', 'Québec', '5.00'],
  ['ES', 'ÁLAVA', 'Alava', '5.00'],
  ['US', 'VA', 'West Virginia', '1.00'],
  ['AU', 'WA', 'Washington', '1.00'],
  ['US', 'IL', null, '1.00'],
])('in %s, with a rate for %s, a buyer in %s pays %s', (country, ofRate, state, tax) => {
  const rates = [rate('1', { country }), rate('5', { country, state: ofRate })];
  const address = { ...ADDRESS, country, state };
  expect(estimateTax(sale([['HARDWARE', '100.00']], { address }), rates)?.tax).toBe(tax);
});

test('the adjustment is shared in proportion, and what has no rate is stated', () => {
  const mixed = sale(
    [
      ['HARDWARE', '300.00'],
      ['SERVICE', '100.00'],
    ],
    { adjustment: '-40.00' },
  );
  expect(estimateTax(mixed, [rate('10', { delivery_type: 'HARDWARE', note: 'Goods only' })])).toEqual({
    rates: [{ name: 'Tax', rate_pct: '10', taxed: '270.00', tax: '27.00' }],
    without_rate: '90.00',
    tax: '27.00',
    total_with_tax: '387.00',
    notes: ['Goods only'],
    tax_id: null,
  });
});

test('the taxed parts always add up to the price, and the taxes to the total', () => {
  const rates = [rate('7.7', { delivery_type: 'HARDWARE' }), rate('19', { delivery_type: 'SUPPORT' })];
  const line = fc.tuple(fc.constantFrom('HARDWARE', 'SUPPORT', 'SERVICE'), fc.bigInt(0n, 10n ** 15n));
  const property = fc.property(fc.array(line), fc.bigInt(0n, 1000n), (lines, off) => {
    const amounts = [['HARDWARE', 1000n] as const, ...lines].map(([type, cents]) => [type, formatDecimal(cents, 2)]);
    const adjustment = formatDecimal(-off, 2);
    const estimate = estimateTax(sale(amounts, { adjustment }), rates)!;
    const price = sumDecimals([adjustment, ...amounts.map(([, amount]) => amount)], 2);
    expect(sumDecimals([estimate.without_rate ?? '0', ...estimate.rates.map(({ taxed }) => taxed)], 2)).toBe(price);
    expect(sumDecimals([price, ...estimate.rates.map(({ tax }) => tax)], 2)).toBe(estimate.total_with_tax);
  });
  fc.assert(property, { seed: 1 });
});

test('a rate that looks like a fraction is doubted', () => {
  const doubted = ['0', '0.00', '0.19', '0.999', '1', '19'].filter((rate_pct) => taxRates.doubt!({ rate_pct }, []));
  expect(doubted).toEqual(['0.19', '0.999']);
});
