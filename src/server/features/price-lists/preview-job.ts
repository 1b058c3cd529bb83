import { sql } from 'kysely';
import { json } from '../../foundation/db/columns.ts';
import { loadFile } from '../../foundation/files/store.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPackedCatalog, ROWS_PER_STEP } from './packed-catalog.ts';
import type planTask from './plan-price-list.worker.ts';

export const previewJob = defineJob<{ id: string; version: number }>('preview-price-list', 3, 'bulk');

/** The share of the progress bar that reading the file takes. */
const READING_PCT = 30;

/** Stores nothing once the list has been discarded. */
async function storeChanges(ctx: Context, id: string, batch: string, firstPosition: number): Promise<void> {
  await sql`
    insert into price_list_changes (price_list_id, position, sku, currency_code, kind, is_flagged, change)
    select id, ${firstPosition} + place - 1, change ->> 'sku', change ->> 'currency_code', change ->> 'kind',
      change -> 'warnings' <> '[]', change
    from price_lists, jsonb_array_elements(${batch}::text::jsonb) with ordinality as batch (change, place)
    where id = ${id}`.execute(ctx.db);
}

export const previewJobHandler = handleJob(previewJob, async (ctx, { id, version }, { reportProgress }) => {
  const isCurrent = sql<boolean>`id = ${id} and version = ${version} and status = 'READING'`;
  const list = await ctx.db.selectFrom('price_lists').selectAll().where(isCurrent).executeTakeFirst();
  if (!list) return;

  // Read before the catalog, so that a change in between makes the preview outdated.
  const { revision } = await ctx.db.selectFrom('catalog_state').selectAll().executeTakeFirstOrThrow();
  const catalog = await loadPackedCatalog(ctx);
  const { bytes } = await loadFile(ctx, list.file_id);
  const input = { bytes, catalog, choices: list.choices, startDate: list.start_date, batchSize: ROWS_PER_STEP };
  const { preview, batches } = await ctx.workers.run<typeof planTask>('plan-price-list', input);

  await ctx.db.deleteFrom('price_list_changes').where('price_list_id', '=', id).execute();
  for (const [index, batch] of batches.entries()) {
    await reportProgress(READING_PCT + ((100 - READING_PCT) * index) / batches.length);
    await storeChanges(ctx, id, batch, index * ROWS_PER_STEP);
  }
  await ctx.db
    .updateTable('price_lists')
    .set({ status: 'REVIEW', preview: json(preview), checked_revision: revision, checked_on: catalog.today })
    .where(isCurrent)
    .execute();
});
