import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { sendPage } from '../../foundation/http/send-page.ts';
import { packagePath } from '../../foundation/platform/package-root.ts';

/** Serves the bundle, and the site's page for every path that the bundle routes. */
export async function registerSite(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist/web/assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  app.get('/meta.json', async (_request, reply) =>
    reply
      .type('application/json')
      .header('cache-control', 'no-store')
      .send(await readFile(packagePath('dist/web/meta.json'))),
  );
  app.setNotFoundHandler((request, reply) => {
    if (['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)\//.test(request.url)) {
      return sendPage(reply, { host: 'standalone' });
    }
    throw new AppError('NOT_FOUND', 'There is nothing at this address. /api/openapi.json lists the operations.');
  });
}
