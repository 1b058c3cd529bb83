import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A loopback server that keeps what webhooks send it, and answers with `status`. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    receiver.received.push({ headers: request.headers, body: await text(request) });
    response.writeHead(receiver.status, { location: '/moved' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const receiver = {
    port,
    host: `127.0.0.1:${port}`,
    status: 204,
    received: [] as { headers: IncomingHttpHeaders; body: string }[],
    close: () => void server.close(),
  };
  return receiver;
}
