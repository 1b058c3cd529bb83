import { expect, test } from 'vitest';
import { accountOf } from './google-account.ts';

const GOOGLE = new URL('https://accounts.google.com');

test.each([
  [{ email: 'pat@example.com', hd: 'example.com' }, false],
  [{ email: 'Pat@Müller.example', hd: 'xn--mller-kva.example' }, false],
  [{ email: 'pat.fictional@gmail.com' }, false],
  [{ email: 'pat@example.com' }, true],
  [{ email: 'pat@example.com', hd: 'example.org' }, true],
  [{ email: 'pat@notexample.com', hd: 'example.com' }, true],
])("from Google's own issuer, %j is a personal account: %s", (claims, isPersonal) => {
  expect(accountOf(GOOGLE, { sub: '1', email_verified: true, ...claims })).toMatchObject({ isPersonal });
});

test('another issuer is trusted for any address that it has verified', () => {
  const claims = { sub: '1', email_verified: true, email: 'Pat@example.com' };
  expect(accountOf(new URL('https://id.example.com'), claims)).toEqual({
    subject: '1',
    email: 'pat@example.com',
    isPersonal: false,
  });
});
