import { expect, test } from 'vitest';
import { readTypedDate } from './typed-date.ts';

test.each(['15-Feb-2027', '2027-02-15', ' 15 feb 2027 ', 'February 15, 2027', '15/2/2027', '2/15/2027', '20270215'])(
  '"%s" is 15 February 2027',
  (text) => expect(readTypedDate(text)).toEqual({ date: '2027-02-15' }),
);

test('a date with dots has its day first', () => {
  expect(readTypedDate('03.04.2027')).toEqual({ date: '2027-04-03' });
});

test('a date that can be read in two ways is not guessed', () => {
  expect(readTypedDate('03/04/2027')).toEqual({
    date: '',
    problem: 'This could be 03-Apr-2027 or 04-Mar-2027. Write the month’s name.',
  });
});

test.each(['15-Feb-20', '15-Feb-202', '20270', '30-Feb-2027', 'soon'])('"%s" is not a date', (text) => {
  expect(readTypedDate(text)).toEqual({ date: '', problem: 'This is not a date. Write it like 15-Feb-2027.' });
});

test('an empty field has no date and no problem', () => {
  expect(readTypedDate(' ')).toEqual({ date: '' });
});
