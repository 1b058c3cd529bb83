import { once } from 'node:events';
import { createServer } from 'node:net';

// A system lends the ports from 32768 up to any socket that asks, so one of those could be gone before its server starts.
const FIRST_PORT = 20_000;
const PORT_COUNT = 5_000;

async function listenOn(port: number) {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/** A port that stays free until a test's server takes it, and while that server is stopped. */
export async function reservePort() {
  for (let port = FIRST_PORT; port < FIRST_PORT + PORT_COUNT; port++) {
    // This process holds a second port until it ends, which tells other test processes that the first is spoken for.
    if (!(await listenOn(port + PORT_COUNT))) continue;
    const probe = await listenOn(port);
    if (!probe) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error(`No port is free from ${FIRST_PORT} to ${FIRST_PORT + PORT_COUNT - 1}.`);
}
