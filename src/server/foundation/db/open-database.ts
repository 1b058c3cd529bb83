import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Environment } from '../platform/environment.ts';
import { openEmbeddedPool } from './embedded-pool.ts';
import type { Database } from './schema.ts';
import { TYPE_PARSERS } from './type-parsers.ts';

function openServerPool(connectionString: string, log: Pick<FastifyBaseLogger, 'warn'>): pg.Pool {
  const types = new pg.TypeOverrides();
  for (const [typeId, parse] of Object.entries(TYPE_PARSERS)) types.setTypeParser(Number(typeId), 'text', parse);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 20,
    connectionTimeoutMillis: 10_000,
    options: '-c timezone=UTC -c jit=off',
  });
  // The pool replaces a broken connection. Unheard, these events would end the process.
  const report = (error: Error): void => log.warn({ err: error }, 'A database connection was lost.');
  pool.on('connect', (client) => client.on('error', report));
  pool.on('error', () => {});
  return pool;
}

/** PostgreSQL when `DATABASE_URL` is set, otherwise the embedded database in `DATA_DIR`. */
export async function openDatabase(
  env: Pick<Environment, 'DATABASE_URL' | 'DATA_DIR'>,
  log: Pick<FastifyBaseLogger, 'warn'>,
): Promise<Kysely<Database>> {
  const pool = env.DATABASE_URL
    ? openServerPool(env.DATABASE_URL, log)
    : await openEmbeddedPool(join(env.DATA_DIR, 'database'));
  return new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
}
