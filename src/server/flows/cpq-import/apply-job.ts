import { sql } from 'kysely';
import { cpqCostsImported, cpqImportApplied } from '../../../core/features/cpq-import/events.ts';
import type { Changes } from '../../../core/features/cpq-import/plan/plan-import.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import { importContractRows } from '../../features/contracts/import-contracts.ts';
import { importLegacyRows } from '../../features/contracts/import-legacy-quotes.ts';
import { record } from '../../foundation/audit/record.ts';
import { json, ROWS_PER_INSERT } from '../../foundation/db/columns.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { publishDefinitions } from '../../reference/bundles/change-bundle.ts';
import { changeCatalog } from '../../reference/catalog/change-catalog.ts';
import { importPrices, importProducts } from '../../reference/catalog/import-catalog.ts';
import { importCosts } from '../../reference/costs/import-costs.ts';
import { isAt, lockForStep, type Step } from './import-record.ts';
import { makePlan } from './make-plan.ts';
import { storePreview } from './preview-job.ts';

export const applyJob = defineJob<Step>('apply-cpq-import', 3, 'bulk');

/** Salesforce has families and no portfolios, so new families go into this one. */
const PORTFOLIO = 'Imported from Salesforce';

async function remember(ctx: Context, values: Changes['remembered']): Promise<void> {
  for (const batch of batchesOf(values, ROWS_PER_INSERT)) {
    await ctx.db
      .insertInto('cpq_imported_values')
      .values(batch.map(([key, value]) => ({ key, value: json(value) })))
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ value: sql`excluded.value` }))
      .execute();
  }
}

async function storeChanges(ctx: UserContext, id: string, changes: Changes): Promise<void> {
  const { products, prices, bundles, costs, contracts, quotes, remembered } = changes;
  await importProducts(ctx, products, PORTFOLIO);
  await importPrices(ctx, prices);
  // Queries are planned badly on the statistics of a much smaller catalog.
  if (prices.length > ROWS_PER_INSERT) await sql`analyze products, product_prices`.execute(ctx.db);
  await publishDefinitions(ctx, bundles);
  await importCosts(ctx, costs);
  if (costs.length > 0) await record(ctx, cpqCostsImported, id, { costs });
  if (contracts.length > 0) await importContractRows(ctx, contracts, false);
  if (quotes.length > 0) await importLegacyRows(ctx, quotes, false);
  await remember(ctx, remembered);
}

/** Plans again, and stores the result in one transaction if it is still what the admin saw. */
export const applyJobHandler = handleJob(applyJob, async (base, step) => {
  const ctx = { ...base, actor: step.actor };
  const stored = await ctx.db.selectFrom('cpq_imports').selectAll().where(isAt(step)).executeTakeFirst();
  if (!stored) return;
  const planned = await ctx.db.selectFrom('catalog_state').select('revision').executeTakeFirstOrThrow();
  const plan = await makePlan(ctx, stored);
  if (plan.digest !== stored.digest || plan.preview.problem_count > 0) return storePreview(ctx, step, plan);

  await changeCatalog(ctx, async (ctx, revision) => {
    if (revision !== planned.revision) throw new AppError('UNAVAILABLE', 'Someone else was changing the catalog.');
    if (!(await lockForStep(ctx, step))) return;
    await storeChanges(ctx, step.id, plan.changes);
    await ctx.db.deleteFrom('cpq_import_files').where('import_id', '=', step.id).execute();
    await ctx.db
      .updateTable('cpq_imports')
      .set({ status: 'APPLIED', applied_at: ctx.now() })
      .where('id', '=', step.id)
      .execute();
    await record(ctx, cpqImportApplied, step.id, plan.preview.writes);
  });
});
