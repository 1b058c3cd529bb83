import fc from 'fast-check';
import { expect, test } from 'vitest';
import { multiplier, multiply } from './billable-periods.ts';
import { digitsAt } from './exact.ts';

test('half of -1200 is -600', () => {
  expect(multiply(-1200n, multiplier(1n, 2n))).toBe(-600n);
});

test('pricing rounds to the nearest unit, with a half going away from zero, on both sides of zero', () => {
  const positive = fc.bigInt({ min: 1n, max: 400n });
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 10n ** 6n }), positive, positive, (value, numerator, denominator) => {
      const nearest = (2n * value * numerator + denominator) / (2n * denominator);
      for (const sign of [1n, -1n]) {
        expect(multiply(sign * value, multiplier(numerator, denominator))).toBe(sign * nearest);
        expect(digitsAt({ digits: sign * value, scale: 1 }, 0)).toBe(sign * ((value + 5n) / 10n));
      }
    }),
    { seed: 1 },
  );
});
