import { expect, test } from 'vitest';
import cases from './cases.json' with { type: 'json' };
import { priceQuote } from './price-quote.ts';

test.each(cases)('$name', ({ input, result }) => {
  expect(priceQuote(input)).toMatchObject(result);
});
