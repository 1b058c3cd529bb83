import { sql } from 'kysely';
import { changedSinceLoaded, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { isZero } from '../../../core/foundation/money/decimal.ts';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { checkCondition } from '../../../core/reference/conditions/check.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { withOptions } from '../../../core/reference/facts/fact-fields.ts';
import { PROMOTION_FIELDS } from '../../../core/reference/promotions/conditions.ts';
import { promotionCreated, promotionDeleted, promotionEdited } from '../../../core/reference/promotions/events.ts';
import {
  createPromotion,
  deletePromotion,
  listPromotions,
  type Promotion,
  type PromotionFields,
  updatePromotion,
} from '../../../core/reference/promotions/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { catalogOptions } from '../facts/fact-fields.ts';

async function loadPromotionFields(ctx: Context): Promise<ConditionField[]> {
  const { skus = [], families = [] } = await catalogOptions(ctx);
  return withOptions(PROMOTION_FIELDS, { sku: skus, family: families });
}

/** For the audit trail. */
function inWords(promotion: PromotionFields): { name: string; terms: string } {
  const { name, discount_pct, starts_on, ends_on, code, condition } = promotion;
  const offer = `${formatPercent(discount_pct)} off from ${formatDate(starts_on)} to ${formatDate(ends_on)}`;
  return {
    name,
    terms: `${offer}${code ? `, with the code ${code}` : ''}. ${describeCondition(condition, PROMOTION_FIELDS)}`,
  };
}

async function checkPromotion(ctx: Context, promotion: PromotionFields, ownId?: string): Promise<void> {
  if (isZero(promotion.discount_pct)) throw invalidField('discount_pct', 'Enter a discount above 0%.');
  if (promotion.ends_on < promotion.starts_on)
    throw invalidField('ends_on', 'The last day cannot come before the first.');
  checkCondition(promotion.condition, await loadPromotionFields(ctx));
  await sql`select pg_advisory_xact_lock(hashtext('promotion names'))`.execute(ctx.db);
  const namesake = await ctx.db
    .selectFrom('promotions')
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${promotion.name})`)
    .executeTakeFirst();
  if (namesake && namesake.id !== ownId) throw invalidField('name', 'Another promotion has this name.');
}

function statusOn(day: string, { starts_on, ends_on }: PromotionFields): Promotion['status'] {
  if (ends_on < day) return 'Expired';
  return starts_on > day ? 'Scheduled' : 'Active';
}

export const promotionHandlers = [
  implement(listPromotions, async (ctx) => {
    const stored = await ctx.db
      .selectFrom('promotions')
      .selectAll()
      .orderBy('ends_on', 'desc')
      .orderBy('name')
      .execute();
    return {
      promotions: stored.map((promotion) => ({ ...promotion, status: statusOn(today(ctx), promotion) })),
      fields: await loadPromotionFields(ctx),
    };
  }),

  implement(createPromotion, (ctx, promotion) =>
    inTransaction(ctx, async (ctx) => {
      await checkPromotion(ctx, promotion);
      const created = await ctx.db
        .insertInto('promotions')
        .values({ ...promotion, condition: json(promotion.condition) })
        .returning('id')
        .executeTakeFirstOrThrow();
      await record(ctx, promotionCreated, created.id, inWords(promotion));
      return created;
    }),
  ),

  implement(updatePromotion, (ctx, { id, version, ...promotion }) =>
    inTransaction(ctx, async (ctx) => {
      const stored = await ctx.db
        .selectFrom('promotions')
        .select('version')
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirstOrThrow(() => notFound('promotion'));
      if (stored.version !== version) throw changedSinceLoaded('This promotion');
      await checkPromotion(ctx, promotion, id);
      await ctx.db
        .updateTable('promotions')
        .set({ ...promotion, condition: json(promotion.condition), version: version + 1 })
        .where('id', '=', id)
        .execute();
      await record(ctx, promotionEdited, id, inWords(promotion));
      return null;
    }),
  ),

  implement(deletePromotion, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db.deleteFrom('promotions').where('id', '=', id).returningAll().executeTakeFirst();
      if (deleted) await record(ctx, promotionDeleted, id, inWords(deleted));
      return null;
    }),
  ),
];
