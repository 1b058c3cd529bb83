import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDecimal, sumDecimals } from '../../foundation/money/decimal.ts';
import { lineItemsOf } from './line-items.ts';

function quoteOf(drafts: { sku: number; quantity: number; cents: number }[], adjustmentCents = 0) {
  const money = (cents: number) => formatDecimal(BigInt(cents), 2);
  const lines = drafts.map(({ sku, quantity, cents }, id) => ({
    id: String(id),
    sku: `S${sku}`,
    quantity,
    net: money(cents),
  }));
  const products = drafts.map(({ sku }) => ({ sku: `S${sku}`, name: `Product ${sku}`, family: `F${sku % 3}` }));
  const result = { currency_code: 'USD', adjustment: money(-adjustmentCents), lines };
  return { lines, basis: { products }, result } as unknown as Parameters<typeof lineItemsOf>[0];
}

const TWELVE = quoteOf(
  Array.from({ length: 12 }, (_, index) => ({ sku: index % 6, quantity: 2, cents: 101 })),
  5,
);

test.each([
  [13, 13, 'S0', 2, '1.01'],
  [12, 7, 'S0', 4, '2.02'],
  [6, 4, 'HEADROOM-FAMILY-F0', 1, '4.04'],
  [3, 2, 'HEADROOM-QUOTE', 1, '12.12'],
])('with room for %i there are %i items, the adjustment last', (most, count, code, quantity, total) => {
  const items = lineItemsOf(TWELVE, most);
  expect(items).toHaveLength(count);
  expect(items[0]).toMatchObject({ product: { code }, quantity, total });
  expect(items.at(-1)).toMatchObject({ product: { code: 'HEADROOM-ADJUSTMENT' }, total: '-0.05' });
});

test.each([
  ['ONE_TIME', 3],
  ['ANNUAL', 2],
] as const)('a ramp of 2, 1 and 0 of a %s product is a quantity of %i', (calendar, quantity) => {
  const quote = quoteOf([{ sku: 1, quantity: 1, cents: 100 }]);
  quote.lines[0]!.quantities = [2, 1, 0];
  quote.basis.products[0]!.calendar = calendar;
  expect(lineItemsOf(quote)).toMatchObject([{ quantity, description: 'By year: 2, 1, 0' }]);
});

test('support has the quantity of the line that it covers', () => {
  const quote = quoteOf([
    { sku: 1, quantity: 2, cents: 100 },
    { sku: 2, quantity: 1, cents: 20 },
  ]);
  Object.assign(quote.lines[1]!, { parent_id: '0', quantity: undefined });
  expect(lineItemsOf(quote).map(({ quantity }) => quantity)).toEqual([2, 2]);
});

test('the items always fit, have a quantity, and add up to the net', () => {
  const line = fc.record({ sku: fc.nat(20), quantity: fc.nat(3), cents: fc.nat(1_000_000_000) });
  const property = fc.property(
    fc.array(line, { maxLength: 40 }),
    fc.nat(999),
    fc.integer({ min: 2, max: 30 }),
    (drafts, off, most) => {
      const items = lineItemsOf(quoteOf(drafts, off), most);
      const net = drafts.reduce((sum, { cents }) => sum + cents, -off);
      expect(items.length).toBeLessThanOrEqual(most);
      expect(items.every(({ quantity }) => quantity > 0)).toBe(true);
      expect(
        sumDecimals(
          items.map(({ total }) => total),
          2,
        ),
      ).toBe(formatDecimal(BigInt(net), 2));
    },
  );
  fc.assert(property, { seed: 1 });
});
