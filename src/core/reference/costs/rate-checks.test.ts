import { expect, test } from 'vitest';
import { exchangeRates } from './cost-tables.ts';
import { doubtAboutRate } from './rate-checks.ts';

const rate = (currency_code: string, usd_per_unit: string, effective_from = '2027-02-01') => ({
  currency_code,
  usd_per_unit,
  effective_from,
});

test('a rate that no currency has is refused, with the one that was probably meant', () => {
  expect(exchangeRates.save.input.safeParse(rate('JPY', '150')).error?.issues).toMatchObject([
    { message: 'No currency is worth that much. If one dollar buys 150 of it, enter 0.0066666667.' },
  ]);
  expect(exchangeRates.save.input.safeParse(rate('KWD', '3.25')).success).toBe(true);
});

test('a rate that looks inverted, or is far from the one before, is questioned', () => {
  const saved = [rate('EUR', '1.1', '2027-01-01'), rate('EUR', '0.5', '2026-01-01'), rate('EUR', '2', '2028-01-01')];
  expect(doubtAboutRate(rate('CAD', '1.25'), saved)).toContain('enter 0.8.');
  expect(doubtAboutRate(rate('EUR', '0.11'), saved)).toContain('away from 1.1, the rate from 01-Jan-2027');
  for (const usual of [rate('EUR', '1.15'), rate('GBP', '1.3'), rate('JPY', '0.0067')])
    expect(doubtAboutRate(usual, saved)).toBeUndefined();
});
