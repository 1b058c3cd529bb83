import { expect, test } from 'vitest';
import { emailListSchema, emailSchema, userEmailSchema } from '../api/schemas.ts';
import { readEmailAddresses } from './email-addresses.ts';

test.each([
  [' Pat@Example.ORG ', ['pat@example.org']],
  ['einkauf@müller.example', ['einkauf@müller.example']],
  ['jörg.o’neill&co@example.xn--p1ai', ["jörg.o'neill&co@example.xn--p1ai"]],
  ['"pat, purchasing"@example.org', ['"pat, purchasing"@example.org']],
  ['Pat <pat@example.org>', ['pat@example.org']],
  ['\u202apat\u200b@example.org\u202c\u00a0', ['pat@example.org']],
  ['mailto:pat@example.org.', ['pat@example.org']],
  ['pat@example.org <pat@example.org>', ['pat@example.org']],
  ['pat@example.org, lee@example.org\nkim@example.org;', ['pat@example.org', 'lee@example.org', 'kim@example.org']],
  ['Doe, Pat <pat@example.org>; "Lee @ HQ" <lee@example.org>', ['pat@example.org', 'lee@example.org']],
])('%j is read', (typed, addresses) => {
  expect(readEmailAddresses(typed)).toEqual(addresses);
});

test.each([
  '',
  'bob@firm',
  'bob smith@example.org',
  'bob..smith@example.org',
  'bob@example..org',
  'bob@@example.org',
  'bob@10.0.0.1',
  'Bob <bob@example.org',
  'bob@example.org, lee',
  'bob@example.org\r\nBcc: lee@example.org',
  `${'b'.repeat(250)}@example.org`,
])('%j is refused', (typed) => {
  expect(readEmailAddresses(typed)).toBeNull();
});

test('a field for one address names the cause when it is given two', () => {
  const two = 'Pat <pat@example.org>; lee@example.org';
  expect(emailSchema.safeParse(two).error?.issues).toMatchObject([{ message: 'Enter only one email address.' }]);
  expect(emailListSchema.parse(two)).toEqual(['pat@example.org', 'lee@example.org']);
});

test('both spellings of an international domain are the same user', () => {
  expect(userEmailSchema.parse('Kim <KIM@Müller.example>')).toBe(userEmailSchema.parse('kim@xn--mller-kva.example'));
});
