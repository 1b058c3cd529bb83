import type { FastifyBaseLogger } from 'fastify';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { DatabaseSettings } from '../platform/environment.ts';
import { explainFailureToConnect } from './connection-failures.ts';
import { settingsSql } from './session-settings.ts';
import { TYPE_PARSERS } from './type-parsers.ts';

export const MAX_CONNECTIONS = 20;

const OPENS_TRANSACTION = /^(begin|start transaction)\b/;
const ENDS_TRANSACTION = /^(commit|rollback)$/;

/** The driver lets the address override its other TLS options, so the authority goes into the address. */
function withAuthority(url: string, file: string | undefined): string {
  if (!file) return url;
  const parameters = new URLSearchParams({ sslrootcert: file });
  if (!url.includes('sslmode=')) parameters.set('sslmode', 'verify-full');
  return `${url}${url.includes('?') ? '&' : '?'}${parameters}`;
}

/** A pooler, such as PgBouncer, greets its clients with a process id that it has made up. */
async function isBehindPooler(client: pg.PoolClient): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

/**
 * A pooler may give each transaction another session, so settings last only for a transaction. Each transaction
 * therefore makes them again, and a lone statement is given a transaction of its own.
 */
function withSettingsInEachTransaction(client: pg.PoolClient, localSettings: string): PostgresPoolClient {
  let isInTransaction = false;

  async function query(text: string, parameters: unknown[] = []): Promise<unknown> {
    if (isInTransaction) {
      isInTransaction = !ENDS_TRANSACTION.test(text);
      return client.query(text, parameters);
    }
    if (OPENS_TRANSACTION.test(text)) {
      await client.query(`${text}; ${localSettings}`);
      isInTransaction = true;
      return { rows: [] };
    }
    await client.query(`begin; ${localSettings}`);
    // PostgreSQL answers the commit of a failed transaction by rolling it back.
    return client.query(text, parameters).finally(() => client.query('commit'));
  }
  return { query, release: () => client.release() } as PostgresPoolClient;
}

/** Connects once, so that a wrong setting is named at start-up. */
export async function openServerPool(
  url: string,
  env: DatabaseSettings,
  log: Pick<FastifyBaseLogger, 'warn'>,
): Promise<PostgresPool> {
  const types = new pg.TypeOverrides();
  for (const [typeId, parse] of Object.entries(TYPE_PARSERS)) types.setTypeParser(Number(typeId), 'text', parse);
  const pool = new pg.Pool({
    connectionString: withAuthority(url, env.DATABASE_CA_FILE),
    types,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // The pool replaces a broken connection. Without a listener, these error events would end the process.
  const report = (error: Error): void => log.warn({ err: error }, 'A database connection was lost.');
  pool.on('connect', (client) => client.on('error', report));
  pool.on('error', () => {});

  const isPooled = new WeakMap<pg.PoolClient, boolean>();
  async function setUp(client: pg.PoolClient): Promise<void> {
    const pooled = await isBehindPooler(client);
    if (!pooled) await client.query(settingsSql(env, 'session'));
    isPooled.set(client, pooled);
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    try {
      if (!isPooled.has(client)) await setUp(client);
    } catch (error) {
      client.release(true);
      throw error;
    }
    return isPooled.get(client) ? withSettingsInEachTransaction(client, settingsSql(env, 'local')) : client;
  }

  try {
    (await connect()).release();
  } catch (error) {
    await pool.end();
    throw explainFailureToConnect(error, url);
  }
  return { connect, end: () => pool.end() };
}
