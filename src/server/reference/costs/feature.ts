import { invalidField } from '../../../core/foundation/api/errors.ts';
import { DELIVERY_TYPE_LABELS, type DeliveryType } from '../../../core/reference/catalog/product.ts';
import {
  ALL_HARDWARE,
  depreciationShares,
  exchangeRates,
  hardwareCosts,
  markups,
  supportCosts,
  unitCosts,
} from '../../../core/reference/costs/cost-tables.ts';
import { lookUpCosts } from '../../../core/reference/costs/operations.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { referenceHandlers } from '../settings/reference-handlers.ts';
import { costsInForce } from './costs-in-force.ts';

function skuOf(...kinds: DeliveryType[]): (ctx: Context, row: ReferenceRow) => Promise<void> {
  return async (ctx, row) => {
    const sku = row.sku as string;
    const product = await ctx.db
      .selectFrom('products')
      .select('delivery_type')
      .where('sku', '=', sku)
      .executeTakeFirst();
    if (!product) throw invalidField('sku', `${sku} is not in the catalog.`);
    if (kinds.includes(product.delivery_type)) return;
    const kind = DELIVERY_TYPE_LABELS[product.delivery_type].toLowerCase();
    throw invalidField('sku', `${sku} is a ${kind} product, whose cost is kept on another screen.`);
  };
}

async function checkFamily(ctx: Context, row: ReferenceRow): Promise<void> {
  const family = row.family as string;
  const found = await ctx.db
    .selectFrom('product_families')
    .select('name')
    .where('name', '=', family)
    .executeTakeFirst();
  if (!found && family !== ALL_HARDWARE) throw invalidField('family', `There is no product family "${family}".`);
}

export const costs: Feature = {
  handlers: [
    implement(lookUpCosts, (ctx) => costsInForce(ctx)),
    ...referenceHandlers(unitCosts, { name: 'unit_costs', checkNew: skuOf('SUBSCRIPTION', 'SERVICE') }),
    ...referenceHandlers(hardwareCosts, { name: 'hardware_costs', checkNew: skuOf('HARDWARE') }),
    ...referenceHandlers(supportCosts, { name: 'support_costs', checkNew: skuOf('SUPPORT') }),
    ...referenceHandlers(markups, { name: 'hardware_markups', checkNew: checkFamily }),
    ...referenceHandlers(depreciationShares, { name: 'depreciation_shares' }),
    ...referenceHandlers(exchangeRates, { name: 'exchange_rates' }),
  ],
};
