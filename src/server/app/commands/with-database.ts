import { resolve } from 'node:path';
import type { Kysely } from 'kysely';
import { openDatabase } from '../../foundation/db/open-database.ts';
import type { Database } from '../../foundation/db/schema.ts';

/** For a command that needs the database and none of the server's other settings. */
export async function withDatabase<Result>(work: (db: Kysely<Database>) => Promise<Result>): Promise<Result> {
  const { DATABASE_URL, DATA_DIR } = process.env;
  const db = await openDatabase({ DATABASE_URL, DATA_DIR: resolve(DATA_DIR || 'data') }, console);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
