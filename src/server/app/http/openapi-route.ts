import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import type { Handler } from '../../foundation/http/handler.ts';
import type { Environment } from '../../foundation/platform/environment.ts';
import { packagePath } from '../../foundation/platform/package-root.ts';
import { openApiDocument } from './openapi.ts';

export async function registerOpenApi(
  app: FastifyInstance,
  env: Environment,
  handlers: readonly Handler[],
): Promise<void> {
  const { version } = JSON.parse(await readFile(packagePath('package.json'), 'utf8')) as { version: string };
  const operations = handlers.map(({ operation }) => operation);
  let document: object | undefined;
  app.get('/api/openapi.json', async () => (document ??= openApiDocument(operations, version, env.PUBLIC_URL)));
}
