import { type Kysely, sql } from 'kysely';
import { applyMigrations, SCHEMA_VERSION, storedVersion } from '../db/migrate.ts';
import type { Database } from '../db/schema.ts';
import { type Batch, batchSchema, type Header, headerSchema, trailerSchema } from './format.ts';
import type { OnProgress } from './progress.ts';
import { entriesOf } from './read-entries.ts';
import { storedTables } from './stored-tables.ts';

async function checkTarget(db: Kysely<Database>, { schema_version }: Header): Promise<void> {
  if (schema_version > SCHEMA_VERSION) {
    throw new Error(
      `The backup is at version ${schema_version}, and this program knows only ${SCHEMA_VERSION}. Upgrade Headroom.`,
    );
  }
  const version = await storedVersion(db);
  const isInUse =
    version > schema_version ||
    (version > 0 && (await db.selectFrom('users').select('id').limit(1).execute()).length > 0);
  if (isInUse)
    throw new Error('The database is already in use. Restore into an empty one, so that nothing is overwritten.');
}

/** Tables arrive in any order, so foreign keys are checked once, by adding them again at the end. */
async function withoutForeignKeys<Result>(db: Kysely<Database>, load: () => Promise<Result>): Promise<Result> {
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(db);
  for (const { table, name } of keys)
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(db);
  const result = await load();
  for (const { table, name, definition } of keys) {
    await sql`alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(db);
  }
  return result;
}

async function insertBatch(
  db: Kysely<Database>,
  types: Map<string, string> | undefined,
  { table, columns, rows }: Batch,
): Promise<void> {
  const values = columns.map((column, index) => {
    const type = types?.get(column);
    if (!type) throw new Error(`The backup holds ${table}.${column}, which the database lacks.`);
    return sql`(row ->> ${sql.lit(index)})::${sql.raw(type)}`;
  });
  await sql`insert into ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))}) overriding system value
    select ${sql.join(values)} from json_array_elements(${JSON.stringify(rows)}::json) as backup (row)`.execute(db);
}

async function loadRows(db: Kysely<Database>, entries: AsyncIterable<unknown>): Promise<number> {
  const tables = await storedTables(db);
  // Migrations insert some rows of their own. The backup's version of those rows replaces them.
  await sql`truncate ${sql.join([...tables.keys()].map((table) => sql.id(table)))}`.execute(db);
  let rowCount = 0;
  for await (const entry of entries) {
    const trailer = trailerSchema.safeParse(entry).data;
    if (trailer?.row_count === rowCount) {
      for (const [name, value] of Object.entries(trailer.sequences)) {
        await sql`select setval(quote_ident(${name})::regclass, ${value}::bigint)`.execute(db);
      }
      return rowCount;
    }
    const batch = batchSchema.safeParse(entry).data;
    if (!batch) break;
    await insertBatch(db, tables.get(batch.table), batch);
    rowCount += batch.rows.length;
  }
  throw new Error('The backup is incomplete, so nothing was restored.');
}

/** Loads a backup into an empty database, whole or not at all, and migrates it to this version. Gives the number of rows. */
export async function restoreBackup(
  database: Kysely<Database>,
  path: string,
  onProgress?: OnProgress,
): Promise<number> {
  const entries = entriesOf(path, (share) => onProgress?.('Loading', share));
  try {
    const header = headerSchema.safeParse((await entries.next()).value).data;
    if (!header) throw new Error(`${path} is not a Headroom backup.`);
    return await database.transaction().execute(async (db) => {
      await checkTarget(db, header);
      await applyMigrations(db, header.schema_version);
      const rowCount = await withoutForeignKeys(db, async () => {
        const loaded = await loadRows(db, entries);
        onProgress?.('Checking references');
        return loaded;
      });
      // The migrations' queries are planned badly on tables that were empty a moment ago.
      await sql`analyze`.execute(db);
      if (header.schema_version < SCHEMA_VERSION) {
        onProgress?.('Upgrading to this version');
        await applyMigrations(db);
        await sql`analyze`.execute(db);
      }
      return rowCount;
    });
  } finally {
    await entries.return(undefined);
  }
}
