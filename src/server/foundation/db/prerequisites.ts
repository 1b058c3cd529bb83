import { type Kysely, sql } from 'kysely';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import type { Database } from './schema.ts';

async function checkRightToCreate(db: Kysely<Database>): Promise<void> {
  const { rows } = await sql<{ role: string; schema: string; allowed: boolean | null }>`
    select quote_ident(current_user) as role, quote_ident(coalesce(current_schema(), 'public')) as schema,
      has_schema_privilege(current_schema(), 'create') as allowed`.execute(db);
  for (const { role, schema, allowed } of rows) {
    if (allowed) continue;
    throw new Error(
      `The user in DATABASE_URL may not create tables in the schema ${schema}. As the database's owner, run ` +
        `"grant usage, create on schema ${schema} to ${role}", or for a new installation "create schema authorization ${role}".`,
    );
  }
}

/** Managed databases often keep extensions in a schema of their own, which the migrations must then search too. */
async function findTrigramExtension(db: Kysely<Database>): Promise<void> {
  await sql`create extension if not exists pg_trgm`.execute(db).catch((error: unknown) => {
    throw new Error(
      `Headroom needs the extension pg_trgm, and could not create it: ${messageOf(error)}. ` +
        'As an administrator, run "create extension pg_trgm" in the database that DATABASE_URL names.',
    );
  });
  const { rows } = await sql<{ role: string; schema: string; allowed: boolean }>`
    select quote_ident(current_user) as role, extnamespace::regnamespace::text as schema,
      has_schema_privilege(extnamespace, 'usage') as allowed
    from pg_extension where extname = 'pg_trgm'`.execute(db);
  for (const { role, schema, allowed } of rows) {
    if (!allowed) {
      throw new Error(
        `The user in DATABASE_URL may not use the schema ${schema}, which holds the extension pg_trgm. ` +
          `As that schema's owner, run "grant usage on schema ${schema} to ${role}".`,
      );
    }
    await sql`select set_config('search_path', current_setting('search_path') || ', ' || ${schema}, true)`.execute(db);
  }
}

/** Readies the open transaction for migrations, or says what the database's owner must do first. */
export async function meetPrerequisites(db: Kysely<Database>): Promise<void> {
  await checkRightToCreate(db);
  await findTrigramExtension(db);
}
