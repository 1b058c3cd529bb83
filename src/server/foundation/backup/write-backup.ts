import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Kysely, sql } from 'kysely';
import { storedVersion } from '../db/migrate.ts';
import type { Database } from '../db/schema.ts';
import type { Batch, Header, Trailer } from './format.ts';
import { storedTables } from './stored-tables.ts';

const FIRST_BATCH_ROWS = 5;
const MAX_BATCH_ROWS = 1000;
const BATCH_CHARACTERS = 2_000_000;

async function* batchesOfTable(db: Kysely<Database>, table: string, columns: string[]): AsyncGenerator<Batch> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column)}::text`));
  await sql`declare backup_rows cursor for select to_json(array[${values}]) as row from ${sql.id(table)}`.execute(db);
  for (let size = FIRST_BATCH_ROWS; ;) {
    const { rows } = await sql<{ row: Batch['rows'][number] }>`fetch ${sql.lit(size)} from backup_rows`.execute(db);
    if (rows.length === 0) break;
    yield { table, columns, rows: rows.map(({ row }) => row) };
    // Rows range from a few bytes to a whole attachment, so the next batch is sized by this one.
    const characters = rows.reduce((sum, { row }) => sum + row.join('').length, 1);
    size = Math.min(MAX_BATCH_ROWS, size * 2, Math.ceil((rows.length * BATCH_CHARACTERS) / characters));
  }
  await sql`close backup_rows`.execute(db);
}

async function sequencesOf(db: Kysely<Database>): Promise<Trailer['sequences']> {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Writes one moment of the whole database. The file appears only once it is complete. Gives the number of rows. */
export async function writeBackup(database: Kysely<Database>, path: string, now: string): Promise<number> {
  let row_count = 0;
  const lineOf = (entry: Header | Batch | Trailer): string => `${JSON.stringify(entry)}\n`;

  async function* lines(db: Kysely<Database>): AsyncGenerator<string> {
    const schema_version = await storedVersion(db);
    if (schema_version === 0) throw new Error('There is no Headroom database here. Check DATABASE_URL or DATA_DIR.');
    yield lineOf({ format: 'headroom-backup', format_version: 1, schema_version, created_at: now });
    for (const [table, columns] of await storedTables(db)) {
      for await (const batch of batchesOfTable(db, table, [...columns.keys()])) {
        row_count += batch.rows.length;
        yield lineOf(batch);
      }
    }
    yield lineOf({ row_count, sequences: await sequencesOf(db) });
  }

  const draft = `${path}.partial`;
  try {
    await database
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((db) => pipeline(lines(db), createGzip(), createWriteStream(draft, { mode: 0o600, flush: true })));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return row_count;
}
