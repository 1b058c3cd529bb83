import { changedSinceLoaded, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import {
  deleteProductRule,
  listProductRules,
  saveProductRule,
} from '../../../core/reference/catalog/admin-operations.ts';
import { ruleDeleted, ruleSaved } from '../../../core/reference/catalog/events.ts';
import { productRuleFields, type RuleValues } from '../../../core/reference/catalog/product-rule.ts';
import { checkCondition } from '../../../core/reference/conditions/check.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { loadAdvisedProducts } from './product-rules.ts';

/** In a larger catalog, SKUs are typed into a condition instead of chosen. */
const MAX_OFFERED_SKUS = 5000;

async function loadFields(ctx: Context): Promise<ConditionField[]> {
  const products = await ctx.db
    .selectFrom('products')
    .select(['sku as value', 'sku as label'])
    .orderBy('sku')
    .limit(MAX_OFFERED_SKUS + 1)
    .execute();
  const families = await ctx.db
    .selectFrom('product_families')
    .select(['name as value', 'name as label'])
    .orderBy('name')
    .execute();
  return productRuleFields(products.length > MAX_OFFERED_SKUS ? undefined : products, families);
}

async function checkRule(
  ctx: Context,
  { kind, condition, skus, minimum, maximum, is_active }: RuleValues,
): Promise<void> {
  checkCondition(condition, await loadFields(ctx));
  const products = await loadAdvisedProducts(ctx, skus);
  const unknown = skus.find((sku) => !products.has(sku));
  if (unknown) throw invalidField('skus', `The catalog has no SKU "${unknown}".`);
  if (kind === 'REQUIRES' && is_active && skus.every((sku) => products.get(sku)?.is_retired)) {
    throw invalidField('skus', 'Require at least one product that is on sale.');
  }
  if (kind !== 'QUANTITY') return;
  if (!minimum && !maximum) throw invalidField('minimum', 'Enter a minimum, a maximum or both.');
  if (minimum && maximum && minimum > maximum) throw invalidField('maximum', 'The maximum is below the minimum.');
}

export const productRuleHandlers: Handler[] = [
  implement(listProductRules, async (ctx) => ({
    rules: await ctx.db.selectFrom('product_rules').selectAll().orderBy('name').execute(),
    fields: await loadFields(ctx),
  })),

  implement(saveProductRule, (ctx, { id, version, ...values }) =>
    inTransaction(ctx, async (ctx) => {
      const bounds = values.kind === 'QUANTITY' ? {} : { minimum: null, maximum: null };
      const after = { ...values, ...bounds, skus: [...new Set(values.skus)] };
      await checkRule(ctx, after);
      const row = { ...after, condition: json(after.condition) };
      if (!id) {
        const created = await ctx.db.insertInto('product_rules').values(row).returning('id').executeTakeFirstOrThrow();
        await record(ctx, ruleSaved, created.id, { after });
        return null;
      }
      const before = await ctx.db
        .selectFrom('product_rules')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirstOrThrow(() => notFound('rule'));
      if (before.version !== version) {
        throw changedSinceLoaded('This rule');
      }
      await ctx.db
        .updateTable('product_rules')
        .set({ ...row, version: version + 1 })
        .where('id', '=', id)
        .execute();
      await record(ctx, ruleSaved, id, { before, after });
      return null;
    }),
  ),

  implement(deleteProductRule, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db.deleteFrom('product_rules').where('id', '=', id).returningAll().executeTakeFirst();
      if (deleted) await record(ctx, ruleDeleted, id, deleted);
      return null;
    }),
  ),
];
