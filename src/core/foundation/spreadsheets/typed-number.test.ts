import { expect, test } from 'vitest';
import { readTypedNumber } from './typed-number.ts';

test.each([
  ['1.250,00', 'money', '1250'],
  ['1,250.00', 'money', '1250'],
  ['1,250.', 'money', '1250'],
  ['€ 13,75', 'money', '13.75'],
  ['1.1250', 'money', '1.125'],
  ['25,5', 'percent', '25.5'],
  ['12.', 'percent', '12'],
  ['-5 %', 'percent', '-5'],
  ['12,125', 'percent', '12.125'],
  ['1.000', 'whole', '1000'],
  [' 1 000 ', 'whole', '1000'],
  [' ', 'whole', ''],
] as const)('"%s" typed as %s is "%s"', (text, kind, value) => {
  expect(readTypedNumber(text, kind, 'EUR')).toEqual({ value });
});

test.each([
  ['1.250', 'money', 'In "1.250", the separator could mark decimals or thousands. Type 1.25 or 1250.'],
  ['1,125', 'money', 'In "1,125", the separator could mark decimals or thousands. Type 1125 or 1.1250.'],
  ['$5', 'money', '"$5" is not in EUR.'],
  ['2,5', 'whole', '"2,5" is not a whole number.'],
  ['ten', 'percent', '"ten" is not a number.'],
] as const)('"%s" typed as %s is refused with its cause', (text, kind, fault) => {
  expect(readTypedNumber(text, kind, 'EUR')).toEqual({ fault });
});

test('a currency without decimals leaves no doubt', () => {
  expect(readTypedNumber('1,250', 'money', 'JPY')).toEqual({ value: '1250' });
});

test.each(['250,000', '250.000'])('the total %s is in thousands, because dollars have two decimals', (typed) => {
  expect(readTypedNumber(typed, 'total', 'USD')).toEqual({ value: '250000' });
});
