import { sql } from 'kysely';
import { ALL_HARDWARE } from '../../../core/reference/costs/cost-tables.ts';
import type { CostInForce } from '../../../core/reference/costs/operations.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

/** Today's cost of the named SKUs, or of all. Each kind of product has its own table. */
export async function costsInForce(ctx: Context, skus?: readonly string[]): Promise<CostInForce[]> {
  const inForce = sql`effective_from <= ${today(ctx)}`;
  const { rows } = await sql<CostInForce>`
    select p.sku, p.name, p.family, p.delivery_type, p.is_retired, cost.*, markup.markup_pct
    from products p
    left join lateral (
      select * from (
        select effective_from, unit_cost, null::numeric as yearly_cases, null as counted_per
          from unit_costs where sku = p.sku and p.delivery_type in ('SUBSCRIPTION', 'SERVICE')
        union all select effective_from, unit_cost, null, null
          from hardware_costs where sku = p.sku and p.delivery_type = 'HARDWARE'
        union all select effective_from, cost_per_case, yearly_cases, counted_per
          from support_costs where sku = p.sku and p.delivery_type = 'SUPPORT'
      ) dated where ${inForce} order by effective_from desc limit 1
    ) cost on true
    left join lateral (
      select markup_pct from hardware_markups
      where p.delivery_type = 'HARDWARE' and family in (p.family, ${ALL_HARDWARE}) and ${inForce}
      order by family = p.family desc, effective_from desc limit 1
    ) markup on true
    where ${skus ? sql`p.sku = any(${skus}::text[])` : sql`true`}
    order by p.sku`.execute(ctx.db);
  return rows;
}
