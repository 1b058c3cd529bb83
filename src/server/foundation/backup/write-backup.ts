import { createWriteStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Kysely, sql } from 'kysely';
import { storedVersion } from '../db/migrate.ts';
import type { Database } from '../db/schema.ts';
import { liftTimeouts } from '../db/session-settings.ts';
import type { Batch, Header, Trailer } from './format.ts';
import type { OnProgress } from './progress.ts';
import { storedTables } from './stored-tables.ts';

const FIRST_BATCH_ROWS = 5;
const MAX_BATCH_ROWS = 1000;
const BATCH_CHARACTERS = 500_000;
const MAX_BATCH_STORED_BYTES = 4_000_000;

interface TablePlan {
  table: string;
  columns: string[];
  rowCount: number;
  /** Few enough that a run of the table's largest rows still fits in memory. */
  maxBatchRows: number;
}

async function planTable(db: Kysely<Database>, table: string, columns: string[]): Promise<TablePlan> {
  const sizes = columns.map((column) => sql`coalesce(pg_column_size(${sql.id(column)}), 0)`);
  const { rows } = await sql<{ count: number; largest: number | null }>`
    select count(*), max(${sql.join(sizes, sql` + `)}) as largest from ${sql.id(table)}`.execute(db);
  const maxBatchRows = Math.min(MAX_BATCH_ROWS, Math.ceil(MAX_BATCH_STORED_BYTES / (rows[0]?.largest || 1)));
  return { table, columns, rowCount: rows[0]?.count ?? 0, maxBatchRows };
}

async function* batchesOfTable(
  db: Kysely<Database>,
  { table, columns, maxBatchRows }: TablePlan,
): AsyncGenerator<Batch> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column)}::text`));
  await sql`declare backup_rows cursor for select to_json(array[${values}]) as row from ${sql.id(table)}`.execute(db);
  for (let size = Math.min(FIRST_BATCH_ROWS, maxBatchRows); ;) {
    const { rows } = await sql<{ row: Batch['rows'][number] }>`fetch ${sql.lit(size)} from backup_rows`.execute(db);
    if (rows.length === 0) break;
    yield { table, columns, rows: rows.map(({ row }) => row) };
    // Rows range from a few bytes to a whole attachment, so the next batch is sized by this one.
    const characters = rows.reduce(
      (sum, { row }) => sum + row.reduce((size, value) => size + (value?.length ?? 0), 0),
      1,
    );
    size = Math.min(maxBatchRows, size * 2, Math.ceil((rows.length * BATCH_CHARACTERS) / characters));
  }
  await sql`close backup_rows`.execute(db);
}

async function sequencesOf(db: Kysely<Database>): Promise<Trailer['sequences']> {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/**
 * Writes a consistent copy of the whole database, and returns the number of rows. The file appears only once it is
 * complete.
 */
export async function writeBackup(
  database: Kysely<Database>,
  path: string,
  now: string,
  onProgress?: OnProgress,
): Promise<number> {
  let row_count = 0;
  const lineOf = (entry: Header | Batch | Trailer): string => `${JSON.stringify(entry)}\n`;

  async function* lines(db: Kysely<Database>): AsyncGenerator<string> {
    await liftTimeouts(db);
    const schema_version = await storedVersion(db);
    if (schema_version === 0) throw new Error('There is no Headroom database here. Check DATABASE_URL or DATA_DIR.');
    yield lineOf({ format: 'headroom-backup', format_version: 1, schema_version, created_at: now });
    const plans: TablePlan[] = [];
    for (const [table, columns] of await storedTables(db)) plans.push(await planTable(db, table, [...columns.keys()]));
    const total = plans.reduce((sum, { rowCount }) => sum + rowCount, 0);
    for (const plan of plans) {
      for await (const batch of batchesOfTable(db, plan)) {
        row_count += batch.rows.length;
        yield lineOf(batch);
        onProgress?.('Writing', row_count / total);
      }
    }
    yield lineOf({ row_count, sequences: await sequencesOf(db) });
  }

  const draft = `${path}.partial`;
  await writeFile(draft, '', { mode: 0o600 }).catch(() => {
    throw new Error(`${path} cannot be written. Check that its folder exists, and that you may write to it.`);
  });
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
