import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, inject, onTestFinished, test } from 'vitest';
import { actingAs } from '../../../mocks/demo/company/acting-as.ts';
import { requestOf, UPLOAD_LIMIT_KB } from '../../../src/core/foundation/api/operation.ts';
import { uploadAttachment } from '../../../src/core/quote/record-operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { readEnvironment, type Variables } from '../../../src/server/foundation/platform/environment.ts';
import { startSession } from '../../../src/server/reference/identity/sessions.ts';
import { createDatabase, dropDatabase } from '../../support/databases.ts';
import { PRODUCTION_VARIABLES } from '../../support/processes/instances.ts';
import { reservePort } from '../../support/processes/ports.ts';
import { lacks, makeCertificate, scratchFolder } from '../../support/processes/programs.ts';
import { startProgram } from '../../support/processes/start-program.ts';
import { addQuote } from '../../support/quotes.ts';

async function serve(variables: Variables) {
  const database = await createDatabase(inject('engine'), inject('template'));
  onTestFinished(() => dropDatabase(database));
  const env = readEnvironment({ ...PRODUCTION_VARIABLES, ...database, LOG_LEVEL: 'error', ...variables });
  const server = await createServer(env);
  onTestFinished(() => server.close());
  server.http.get('/caller', async ({ ip, protocol, host }) => ({ ip, origin: `${protocol}://${host}` }));
  return { ctx: server.ctx, url: await server.http.listen({ port: 0, host: '127.0.0.1' }) };
}

/** Runs the manual's example, with only its ports and paths changed. Gives its certificate. */
async function startNginx(port: number, upstream: string) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const { cert } = makeCertificate(folder.path);
  const example = readFileSync('docs/nginx.conf', 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:4100', upstream)
    .replaceAll('/etc/ssl/headroom', folder.path);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const file = join(folder.path, 'nginx.conf');
  writeFileSync(file, `daemon off; pid pid; events {} http { access_log off; ${spools.join(' ')}\n${example} }`);
  onTestFinished(await startProgram('nginx', ['-p', folder.path, '-e', 'stderr', '-c', file], port));
  return cert;
}

test.skipIf(lacks('nginx', 'openssl'))(
  "the nginx example passes the caller's address and the largest upload",
  async () => {
    const port = await reservePort();
    const PUBLIC_URL = `https://127.0.0.1:${port}`;
    const { ctx, url } = await serve({ PUBLIC_URL, TRUST_PROXY: '127.0.0.1' });
    const ca = await startNginx(port, url);
    async function send(path: string, options: RequestOptions = {}, body?: Buffer) {
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        request(PUBLIC_URL + path, { ca, agent: false, ...options }, resolve)
          .on('error', reject)
          .end(body),
      );
      return json(response);
    }

    const claimed = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-host': 'other.example' };
    expect(await send('/caller', { localAddress: '127.0.0.2', headers: claimed })).toEqual({
      ip: '127.0.0.2',
      origin: PUBLIC_URL,
    });
    expect(await send('/api/openapi.json')).toMatchObject({ servers: [{ url: PUBLIC_URL }] });

    const input = { module: 'quotes', id: (await addQuote({ ctx })).id, category: 'other', audience: 'internal' };
    const authorization = `Bearer ${await startSession(ctx, (await actingAs(ctx, 'rep')).actor.id)}`;
    async function upload(size: number) {
      const { url, body } = requestOf(uploadAttachment, input, new File([new Uint8Array(size)], 'large.bin'));
      const form = new Response(body);
      const headers = { authorization, 'content-type': form.headers.get('content-type')! };
      return send(url, { method: 'POST', headers }, Buffer.from(await form.arrayBuffer()));
    }
    expect(await upload(UPLOAD_LIMIT_KB * 1024)).toHaveProperty('data');
    expect(await upload(UPLOAD_LIMIT_KB * 1024 + 1)).toMatchObject({ error: { code: 'TOO_LARGE' } });
  },
);

test('TRUST_PROXY=true believes the nearest proxy and no hop before it, and a wrong value names the cure', async () => {
  const { url } = await serve({ TRUST_PROXY: 'true' });
  const answer = await fetch(`${url}/caller`, { headers: { 'x-forwarded-for': '203.0.113.9, 198.51.100.7' } });
  expect(await answer.json()).toMatchObject({ ip: '198.51.100.7' });
  expect(() => readEnvironment({ TRUST_PROXY: 'proxy.example' })).toThrow("TRUST_PROXY: Give the proxies' addresses");
});
