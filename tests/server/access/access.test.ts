import { expect, test } from 'vitest';
import { joinedTables } from '../../support/joined-tables.ts';
import { startTestApp } from '../../support/test-app.ts';
import { type AccessTable, EVERYONE } from './callers.ts';

const app = await startTestApp();
const allowed = await joinedTables<AccessTable>('access');

const document = await (await fetch(`${app.url}/api/openapi.json`)).json();
const operations = Object.entries<Record<string, { operationId: string }>>(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId }]) => ({ name: operationId, method, path })),
);

/** The permission is checked before the input, so a body that no operation accepts changes nothing. */
async function mayCall(token: string, { method, path }: (typeof operations)[number]) {
  const response = await fetch(app.url + path.replace(/\{\w+\}/g, 'x'), {
    method,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: method === 'post' ? '[]' : undefined,
    redirect: 'manual',
  });
  const body = await response.text();
  expect(response.status, body).not.toBe(500);
  if (response.status === 403) expect(JSON.parse(body).error.code, path).toBe(token ? 'FORBIDDEN' : 'SESSION_EXPIRED');
  return response.status !== 403;
}

test('every operation has a row, and every row an operation', () => {
  expect(Object.keys(allowed).sort()).toEqual(operations.map(({ name }) => name).sort());
});

test.each(EVERYONE)('%s may call exactly what the table says', async (caller) => {
  const session = async () => (caller === 'stranger' ? '' : (await app.as(caller)).token);
  const token = await session();
  const callable = [];
  for (const operation of operations) {
    // A GET has no body to spoil, so it really runs, and one of them ends its session.
    if (await mayCall(operation.method === 'get' ? await session() : token, operation)) callable.push(operation.name);
  }
  expect(callable.sort()).toEqual(
    Object.keys(allowed)
      .filter((name) => allowed[name]!.includes(caller))
      .sort(),
  );
});
