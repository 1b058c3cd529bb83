import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../platform/package-root.ts';
import type { Handler } from './handler.ts';
import { openApiDocument } from './openapi.ts';

export async function registerOpenApi(app: FastifyInstance, handlers: readonly Handler[]): Promise<void> {
  const { version } = JSON.parse(await readFile(packagePath('package.json'), 'utf8')) as { version: string };
  const operations = handlers.map(({ operation }) => operation);
  let document: object | undefined;
  app.get('/api/openapi.json', async () => (document ??= openApiDocument(operations, version)));
}
