import type { Kysely } from 'kysely';
import { openDatabase } from '../../foundation/db/open-database.ts';
import type { Database } from '../../foundation/db/schema.ts';
import { readDatabaseSettings } from '../../foundation/platform/environment.ts';

/** For a command that needs the database and none of the server's other settings. */
export async function withDatabase<Result>(work: (db: Kysely<Database>) => Promise<Result>): Promise<Result> {
  const db = await openDatabase(readDatabaseSettings(process.env), console);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
