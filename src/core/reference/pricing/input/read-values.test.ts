import { expect, test } from 'vitest';
import { readDecimal } from './read-values.ts';

test.each([
  ['0', 0n, 0],
  ['007.50', 750n, 2],
  ['-12.5', -125n, 1],
  ['999999999999999', 999_999_999_999_999n, 0],
  ['9999999999.9999', 99_999_999_999_999n, 4],
  ['9007199254740993', 9_007_199_254_740_993n, 0],
  ['900719925474.0993', 9_007_199_254_740_993n, 4],
])('%s is read exactly', (text, digits, scale) => {
  expect(readDecimal(text, 'list_price')).toEqual({ digits, scale });
});
