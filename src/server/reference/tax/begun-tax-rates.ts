import { dateIn } from '../../../core/foundation/time/dates.ts';
import type { TaxRate } from '../../../core/reference/tax/tax-rates.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** An entity's rates that have begun by today in its time zone, superseded ones included. */
export async function begunTaxRates(
  ctx: Context,
  entityId: string | null | undefined,
  timeZone: string,
): Promise<TaxRate[]> {
  if (!entityId) return [];
  return ctx.db
    .selectFrom('tax_rates')
    .selectAll()
    .where('entity_id', '=', entityId)
    .where('effective_from', '<=', dateIn(ctx.now(), timeZone))
    .execute();
}
