import { expect, test } from 'vitest';
import { addMonths, dateIn, isIsoDate } from './dates.ts';
import { formatInstant, formatRelative } from './format.ts';

test("adding months keeps the day, or takes the month's last", () => {
  expect([
    addMonths('2027-01-31', 1),
    addMonths('2028-02-29', 12),
    addMonths('2028-02-29', 48),
    addMonths('2027-03-31', -1),
  ]).toEqual(['2027-02-28', '2029-02-28', '2032-02-29', '2027-02-28']);
});

test('only a date that exists is a date', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '27-01-01', '2027-1-1'].map(isIsoDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('an instant is shown in its time zone', () => {
  expect(dateIn('2027-01-01T03:00:00.000Z', 'America/Los_Angeles')).toBe('2026-12-31');
  expect(formatInstant('2027-04-05T14:30:00.000Z', 'UTC')).toBe('05-Apr-2027 02:30 PM UTC');
});

test.each([
  [44, 'a few seconds ago'],
  [45, 'a minute ago'],
  [45 * 60, 'an hour ago'],
  [22 * 3600, 'a day ago'],
  [26 * 86_400, 'a month ago'],
  [335 * 86_400, 'a year ago'],
])('%i seconds back is "%s"', (seconds, words) => {
  const now = new Date('2027-06-15T12:00:00Z');
  expect(formatRelative(new Date(now.getTime() - seconds * 1000).toISOString(), now)).toBe(words);
});
