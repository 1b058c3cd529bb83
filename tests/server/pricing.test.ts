import { expect, test } from 'vitest';
import cases from '../../src/core/reference/pricing/cases.json' with { type: 'json' };
import { executePricing } from '../../src/core/reference/pricing/operations.ts';
import { startTestApp } from '../support/test-app.ts';

const app = await startTestApp();
const user = await app.as('viewer');

test('serves every case', async () => {
  for (const { input, result } of cases) expect(await user.call(executePricing, input)).toMatchObject(result);
});

test('takes 10,000 lines, and names the one at fault', async () => {
  const lines = Array.from({ length: 10_000 }, (_, index) => ({
    id: String(index),
    sku: 'DEVICE',
    quantities: [1, 2, 3],
  }));
  expect((await user.call(executePricing, { ...cases[0].input, lines })).lines).toHaveLength(10_000);
  lines[41].quantities = [-1];
  await expect(user.call(executePricing, { ...cases[0].input, lines })).rejects.toMatchObject({
    code: 'VALIDATION',
    fields: { 'lines.41.quantities': expect.stringContaining('Line 42') },
  });
});

test('a large answer is compressed, for a caller that accepts it', async () => {
  const lines = Array.from({ length: 2000 }, (_, index) => ({ id: String(index), sku: 'DEVICE', quantity: 1 }));
  async function encodingFor(accepted: string) {
    const response = await fetch(app.url + executePricing.path, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${user.token}`,
        'content-type': 'application/json',
        'accept-encoding': accepted,
      },
      body: JSON.stringify({ ...cases[0].input, lines }),
    });
    expect((await response.json()).data.lines).toHaveLength(2000);
    return response.headers.get('content-encoding');
  }
  for (const accepted of ['gzip, deflate, br', 'br, gzip;q=0.5']) expect(await encodingFor(accepted)).toBe('gzip');
  for (const accepted of ['identity', 'gzip;q=0']) expect(await encodingFor(accepted)).toBeNull();
});
