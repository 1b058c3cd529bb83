import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { newToken } from '../../foundation/platform/secrets.ts';
import { describeRequest } from './request-log.ts';

const logged = (url: string) => describeRequest({ method: 'GET', url, host: 'localhost', ip: '127.0.0.1' }).url;

test('the log keeps ids, and drops queries and tokens', () => {
  const id = randomUUID();
  expect(logged(`/cpq/view-quote/${id}/ref`)).toBe(`/cpq/view-quote/${id}/ref`);
  expect(logged(`/reset-password?token=${newToken()}`)).toBe('/reset-password');
  expect(logged(`/offer/${newToken()}/pdf`)).toBe('/offer/[redacted]/pdf');
});
