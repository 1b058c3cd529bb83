import { sql } from 'kysely';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { remainingCondition } from '../../../core/reference/promotions/conditions.ts';
import type { QuotedPromotion } from '../../../core/reference/promotions/promotion.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';

export interface PromotedDeal {
  region: string | null;
  fields: QuoteFields;
}

async function todayOf(ctx: Context, { contracting_entity_id = null }: QuoteFields): Promise<string> {
  const entity = await ctx.db
    .selectFrom('contracting_entities')
    .select('time_zone')
    .where('id', '=', contracting_entity_id)
    .executeTakeFirst();
  return dateIn(ctx.now(), entity?.time_zone ?? 'UTC');
}

/** The promotions that a deal's lines could get today. One with a code is among them only if the quote has that code. */
export async function runningPromotions(ctx: Context, { region, fields }: PromotedDeal): Promise<QuotedPromotion[]> {
  const day = await todayOf(ctx, fields);
  const running = await ctx.db
    .selectFrom('promotions')
    .select(['id', 'name', 'discount_pct', 'ends_on', 'code', 'condition'])
    .where('starts_on', '<=', day)
    .where('ends_on', '>=', day)
    .where(sql<boolean>`(code is null or code = ${fields.promotion_code ?? ''})`)
    .orderBy('name')
    .execute();
  return running.flatMap(({ code, ...promotion }) => {
    const condition = remainingCondition(promotion.condition, { region, sales_channel: fields.sales_channel });
    return condition ? [{ ...promotion, condition, has_code: code !== null }] : [];
  });
}

/** Refuses a code that has just been entered, unless it brings the deal a promotion. */
export async function checkPromotionCode(ctx: Context, deal: PromotedDeal): Promise<void> {
  const code = deal.fields.promotion_code;
  if (!code || (await runningPromotions(ctx, deal)).some(({ has_code }) => has_code)) return;
  const day = await todayOf(ctx, deal.fields);
  const coded = await ctx.db
    .selectFrom('promotions')
    .select(['starts_on', 'ends_on'])
    .where('code', '=', code)
    .orderBy('ends_on', 'desc')
    .execute();
  const begun = coded.find(({ starts_on }) => starts_on <= day);
  // A promotion that has not begun is not announced.
  let cause = `No running promotion has the code ${code}.`;
  if (begun) {
    cause =
      begun.ends_on < day
        ? `The promotion with the code ${code} ended on ${formatDate(begun.ends_on)}.`
        : `The code ${code} is not valid for this quote's region and channel.`;
  }
  throw invalidField('promotion_code', cause);
}
