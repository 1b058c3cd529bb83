import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { reservePort } from './support/processes/ports.ts';

const FIRST_PORT_THAT_SYSTEMS_LEND = 32_768;

test('a reserved port is given once, is never lent by the system, and can be listened on', async () => {
  const ports = await Promise.all(Array.from({ length: 10 }, reservePort));
  expect(new Set(ports).size).toBe(10);
  expect(Math.max(...ports)).toBeLessThan(FIRST_PORT_THAT_SYSTEMS_LEND);
  for (const port of ports) {
    const server = createServer().listen(port, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
  }
});
