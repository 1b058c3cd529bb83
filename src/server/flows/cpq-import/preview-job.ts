import { sql } from 'kysely';
import { json } from '../../foundation/db/columns.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { isAt, lockForStep, type Step } from './import-record.ts';
import { type MadePlan, makePlan } from './make-plan.ts';

export const previewJob = defineJob<Step>('preview-cpq-import', 3, 'bulk');

/** Replaces the import's preview, unless the import has moved on. */
export function storePreview(
  ctx: Context,
  step: Step,
  { preview, digest, records, differences }: MadePlan,
): Promise<void> {
  const { id, version, status } = step;
  return inTransaction(ctx, async (ctx) => {
    if (!(await lockForStep(ctx, step))) return;
    await ctx.db.deleteFrom('cpq_import_records').where('import_id', '=', id).execute();
    await ctx.db.deleteFrom('cpq_import_differences').where('import_id', '=', id).execute();
    for (const batch of records) {
      await sql`
        insert into cpq_import_records select ${id}::uuid, position, object, name, outcome, reason
        from jsonb_populate_recordset(null::cpq_import_records, ${batch}::text::jsonb)`.execute(ctx.db);
    }
    for (const batch of differences) {
      await sql`
        insert into cpq_import_differences select ${id}::uuid, (value ->> 'position')::integer, value - 'position'
        from jsonb_array_elements(${batch}::text::jsonb)`.execute(ctx.db);
    }
    // A preview that replaces the one that was confirmed must be confirmed again, so it gets a version of its own.
    const is_outdated = status === 'APPLYING';
    await ctx.db
      .updateTable('cpq_imports')
      .set({ status: 'REVIEW', preview: json(preview), digest, is_outdated, version: version + Number(is_outdated) })
      .where('id', '=', id)
      .execute();
  });
}

export const previewJobHandler = handleJob(previewJob, async (ctx, step) => {
  const stored = await ctx.db.selectFrom('cpq_imports').selectAll().where(isAt(step)).executeTakeFirst();
  if (stored) await storePreview(ctx, step, await makePlan({ ...ctx, actor: step.actor }, stored));
});
