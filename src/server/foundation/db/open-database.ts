import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { Kysely, PostgresDialect } from 'kysely';
import type { DatabaseSettings } from '../platform/environment.ts';
import { openEmbeddedPool } from './embedded-pool.ts';
import type { Database } from './schema.ts';
import { openServerPool } from './server-pool.ts';

/** PostgreSQL when `DATABASE_URL` is set, otherwise the embedded database in `DATA_DIR`. */
export async function openDatabase(
  env: DatabaseSettings,
  log: Pick<FastifyBaseLogger, 'warn'>,
): Promise<Kysely<Database>> {
  const pool = env.DATABASE_URL
    ? await openServerPool(env.DATABASE_URL, env, log)
    : await openEmbeddedPool(join(env.DATA_DIR, 'database'));
  return new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
}
