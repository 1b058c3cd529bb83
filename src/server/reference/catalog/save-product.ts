import { invalidField, throwIfAny } from '../../../core/foundation/api/errors.ts';
import { saveProduct } from '../../../core/reference/catalog/admin-operations.ts';
import { productSaved } from '../../../core/reference/catalog/events.ts';
import {
  effectOnPrices,
  type Product,
  productProblems,
  type ProductValues,
} from '../../../core/reference/catalog/product-values.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { changeCatalog, findProduct, takeProduct } from './change-catalog.ts';
import { checkExists } from './hierarchy.ts';

/** What a price means depends on these. */
const PRICING_TRAITS = ['delivery_type', 'calendar', 'percent_of_parent'] as const;

async function checkTraitsMayChange(ctx: Context, before: Product, after: ProductValues): Promise<void> {
  const changed = PRICING_TRAITS.find((trait) => before[trait] !== after[trait]);
  if (!changed) return;
  const { sku } = before;
  if (await ctx.db.selectFrom('quote_lines').select('sku').where('sku', '=', sku).limit(1).executeTakeFirst()) {
    throw invalidField(
      changed,
      `${sku} has been quoted, so this cannot be changed. Create another product, and retire this one.`,
    );
  }
  const covered = await ctx.db
    .selectFrom('products')
    .select('sku')
    .where('support_sku', '=', sku)
    .limit(1)
    .executeTakeFirst();
  if (covered && !after.percent_of_parent) throw invalidField(changed, `${sku} is the support of ${covered.sku}.`);
}

async function checkPricesKeepMeaning(ctx: Context, before: Product, after: ProductValues): Promise<void> {
  const effect = effectOnPrices(before, after);
  const prices = ctx.db.selectFrom('published_prices').select('id').where('sku', '=', before.sku);
  if (effect && (await prices.where('is_withdrawn', '=', false).limit(1).executeTakeFirst())) {
    throw invalidField('confirms_prices', `${effect} Confirm this to save the change.`);
  }
}

export const saveProductHandler = implement(saveProduct, (ctx, { version, confirms_prices, ...values }) =>
  changeCatalog(ctx, async (ctx) => {
    const before = version === undefined ? undefined : await takeProduct(ctx, values.sku, version);
    const twin = before ? undefined : await findProduct(ctx, values.sku);
    if (twin) throw invalidField('sku', `${twin.sku} exists already, as "${twin.name}".`);
    await checkExists(ctx, 'product_families', values.family, 'family');

    const support = values.support_sku === null ? undefined : await findProduct(ctx, values.support_sku);
    const after = {
      ...values,
      sold_as: values.sold_as ?? before?.sold_as,
      sku: before?.sku ?? values.sku,
      support_sku: support?.sku ?? values.support_sku,
    };
    throwIfAny(productProblems(after, support));

    if (before) {
      await checkTraitsMayChange(ctx, before, after);
      if (!confirms_prices) await checkPricesKeepMeaning(ctx, before, after);
      await ctx.db.updateTable('products').set(after).where('sku', '=', before.sku).execute();
    } else await ctx.db.insertInto('products').values(after).execute();
    await record(ctx, productSaved, after.sku, { before, after });
  }),
);
