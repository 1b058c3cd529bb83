import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareDecimals, divideHalfUp, formatDecimal, parseDecimal, trimDecimal } from './decimal.ts';
import { formatMoney, formatUnitPrice } from './format.ts';

test('a decimal survives being written, trimmed and read, and keeps its order', () => {
  const scaled = fc.bigInt(-(10n ** 24n), 10n ** 24n);
  fc.assert(
    fc.property(scaled, scaled, fc.integer({ min: 0, max: 6 }), (left, right, scale) => {
      const written = (value: bigint) => trimDecimal(formatDecimal(value, scale));
      expect(parseDecimal(written(left), scale)).toBe(left);
      expect(compareDecimals(written(left), written(right))).toBe(Math.sign(Number(left - right)));
    }),
    { seed: 1 },
  );
});

test('a half rounds away from zero', () => {
  expect(['0.005', '0.0049', '-0.005', '1.995'].map((text) => parseDecimal(text, 2))).toEqual([1n, 0n, -1n, 200n]);
});

test('a division rounds to the nearest whole number, in the same way on both sides of zero', () => {
  expect([-1200n, -1201n, -1n, 1n].map((amount) => divideHalfUp(amount, 2n))).toEqual([-600n, -601n, -1n, 1n]);
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 6n), fc.bigInt(1n, 20n), (dividend, divisor) => {
      const rounded = divideHalfUp(dividend, divisor);
      expect(Number(rounded)).toBe(Math.round(Number(dividend) / Number(divisor)));
      expect(divideHalfUp(-dividend, divisor)).toBe(-rounded);
    }),
    { seed: 1 },
  );
});

test('money is shown exactly, with the decimals of ISO 4217', () => {
  expect(formatMoney('90071992547409931.01', 'USD')).toBe('$90,071,992,547,409,931.01');
  expect([formatMoney('1200', 'JPY'), formatMoney('5', 'HUF'), formatUnitPrice('2897.5', 'JPY')]).toEqual([
    '¥1,200',
    'HUF\u00a05.00',
    '2,897.5',
  ]);
});
