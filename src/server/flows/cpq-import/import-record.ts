import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { CpqImport } from '../../../core/features/cpq-import/cpq-import.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { enqueue, type JobType } from '../../foundation/jobs/job.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import type { CpqImportTables } from './tables.ts';

export type StoredImport = Selectable<CpqImportTables['cpq_imports']>;
export type LoadedImport = StoredImport & Pick<CpqImport, 'progress' | 'failure'>;

/** One step of an import's background work. It is dropped if the import has moved on. */
export interface Step {
  id: string;
  version: number;
  status: 'READING' | 'APPLYING';
  actor: Actor;
}

export const isAt = ({ id, version, status }: Step): RawBuilder<boolean> =>
  sql`id = ${id} and version = ${version} and status = ${status}`;

/** Only the user who started an import sees it, since its source may hold costs and quotes. */
export function loadImport(ctx: UserContext, id: string): Promise<LoadedImport> {
  return ctx.db
    .selectFrom('cpq_imports')
    .leftJoin('jobs', 'jobs.id', 'job_id')
    .selectAll('cpq_imports')
    .select([
      sql<number>`coalesce(progress, 0)`.as('progress'),
      sql<string | null>`case when jobs.status = 'failed' then error end`.as('failure'),
    ])
    .where('cpq_imports.id', '=', id)
    .where('cpq_imports.created_by', '=', ctx.actor.id)
    .executeTakeFirstOrThrow(() => notFound('import'));
}

export async function lockImport(ctx: UserContext, id: string): Promise<LoadedImport> {
  await ctx.db.selectFrom('cpq_imports').select('id').where('id', '=', id).forUpdate().execute();
  return loadImport(ctx, id);
}

/** Inside a transaction: gives the import if it still waits for this step, and locks it. */
export function lockForStep(ctx: Context, step: Step): Promise<StoredImport | undefined> {
  return ctx.db.selectFrom('cpq_imports').selectAll().where(isAt(step)).forUpdate().executeTakeFirst();
}

export async function startStep(ctx: Context, job: JobType<Step>, step: Step): Promise<void> {
  const { id, version, status } = step;
  const job_id = await enqueue(ctx, job, step, { orderKey: `cpq-import:${id}` });
  await ctx.db
    .updateTable('cpq_imports')
    .set({ status, version, job_id, is_outdated: false })
    .where('id', '=', id)
    .execute();
}

export const compress: (content: Uint8Array | string) => Promise<Uint8Array> = promisify(gzip);

/** Stores nothing once the import has been discarded. */
export async function storeSourceFile(ctx: Context, id: string, name: string, compressed: Uint8Array): Promise<void> {
  await sql`
    insert into cpq_import_files select id, ${name}::text, ${compressed}::bytea from cpq_imports where id = ${id}
    on conflict (import_id, name) do update set bytes = excluded.bytes`.execute(ctx.db);
}
