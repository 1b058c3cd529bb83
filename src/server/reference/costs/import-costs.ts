import { sql } from 'kysely';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import { ROWS_PER_INSERT } from '../../foundation/db/columns.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

/** The costs start today, in place of any others that do. Call it in a transaction. */
export async function importCosts(
  ctx: Context,
  costs: readonly { sku: string; unit_cost: string; is_hardware: boolean }[],
): Promise<void> {
  for (const table of ['hardware_costs', 'unit_costs'] as const) {
    const own = costs.filter(({ is_hardware }) => is_hardware === (table === 'hardware_costs'));
    for (const batch of batchesOf(own, ROWS_PER_INSERT)) {
      await ctx.db
        .insertInto(table)
        .values(batch.map(({ sku, unit_cost }) => ({ sku, unit_cost, effective_from: today(ctx) })))
        .onConflict((conflict) =>
          conflict
            .columns(['sku', 'effective_from'])
            .doUpdateSet({ unit_cost: sql`excluded.unit_cost`, version: sql`${sql.table(table)}.version + 1` }),
        )
        .execute();
    }
  }
}
