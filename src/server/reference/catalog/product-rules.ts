import { sql } from 'kysely';
import {
  type Advice,
  type AdviceFields,
  type AdvisedProduct,
  adviseOn,
  newAdvice,
} from '../../../core/reference/catalog/advice.ts';
import { type CountedLine, type Usage, usageOf } from '../../../core/reference/catalog/usage.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { withdrawnFamilies } from './withdrawn-families.ts';

/** The named products and their replacements. */
export async function loadAdvisedProducts(ctx: Context, skus: readonly string[]): Promise<Map<string, AdvisedProduct>> {
  const withdrawn = await withdrawnFamilies(ctx);
  const products = await ctx.db
    .selectFrom('products')
    .select(['sku', 'name', 'family', 'delivery_type', 'calendar', 'is_retired', 'replacement_sku', 'go_to_market'])
    .where(
      sql<boolean>`sku = any(${skus}::text[] || array(select replacement_sku from products where sku = any(${skus}::text[])))`,
    )
    .execute();
  return new Map(products.map((row) => [row.sku, { ...row, is_withdrawn: withdrawn.includes(row.family) }]));
}

/** With `owned`, it leaves out advice that already applied to what the customer owns. */
export async function loadAdvice(ctx: Context, usage: Usage, deal: AdviceFields, owned?: Usage): Promise<Advice> {
  const rules = await ctx.db
    .selectFrom('product_rules')
    .selectAll()
    .where('is_active', '=', true)
    .orderBy('name')
    .execute();
  const skus = [...usage.map(({ sku }) => sku), ...rules.flatMap(({ skus }) => skus)];
  const products = await loadAdvisedProducts(ctx, skus);
  const advice = adviseOn(usage, deal, rules, products);
  return owned ? newAdvice(advice, adviseOn(owned, deal, rules, products)) : advice;
}

/** Why these lines cannot be submitted, in words. `deal` is the quote's fields, which rules may test. */
export async function checkProductRules(
  ctx: Context,
  lines: readonly CountedLine[],
  deal: AdviceFields = {},
  owned?: readonly CountedLine[],
): Promise<string[]> {
  return (await loadAdvice(ctx, usageOf(lines), deal, owned && usageOf(owned))).problems.map(({ message }) => message);
}
