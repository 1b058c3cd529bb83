import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { POSTGRES_BIN } from './processes/programs.ts';

export type Engine = 'embedded' | 'postgres';

/** Tests use PostgreSQL where they can, since production does and it is much the quicker to start and to copy. */
export const TEST_ENGINE: Engine =
  process.env.TEST_ENGINE !== 'embedded' && (process.env.TEST_DATABASE_URL || POSTGRES_BIN) ? 'postgres' : 'embedded';

/** The settings that select a database. */
export type DatabaseVariables = { DATA_DIR: string; DATABASE_URL?: string };

async function administer(statement: string) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const nameOf = (url: string) => new URL(url).pathname.slice(1);

/** A scratch database: empty, or a copy of another that nobody has open. */
export async function createDatabase(engine: Engine, template?: DatabaseVariables): Promise<DatabaseVariables> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'headroom-test-'));
  if (template) await cp(template.DATA_DIR, DATA_DIR, { recursive: true });
  if (engine === 'embedded') return { DATA_DIR };
  const url = new URL(process.env.TEST_DATABASE_URL!);
  url.pathname = `headroom_${randomUUID().replaceAll('-', '')}`;
  await administer(
    `create database ${nameOf(url.href)} ${template ? `template ${nameOf(template.DATABASE_URL!)}` : ''}`,
  );
  return { DATA_DIR, DATABASE_URL: url.href };
}

export async function dropDatabase({ DATA_DIR, DATABASE_URL }: DatabaseVariables) {
  if (DATABASE_URL) await administer(`drop database ${nameOf(DATABASE_URL)} with (force)`);
  await rm(DATA_DIR, { recursive: true, force: true });
}
