import { sql } from 'kysely';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { DEAL_FIELDS, FACT_FIELDS, withOptions } from '../../../core/reference/facts/fact-fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { quoteConditionFields } from '../forms/load-quote-form.ts';

export async function catalogOptions({ db }: Context): Promise<Record<string, Option[]>> {
  return {
    skus: await db.selectFrom('products').select(['sku as value', 'sku as label']).orderBy('sku').execute(),
    families: await db
      .selectFrom('product_families')
      .select(['name as value', 'name as label'])
      .orderBy('name')
      .execute(),
  };
}

/** Those whose values are ids, which a sentence must put into words. */
async function labelledOptions({ db }: Context): Promise<Record<string, Option[]>> {
  const clauses = sql<Option>`
    select distinct on (clause_id) clause_id as value, title as label from clause_versions order by clause_id, version desc`;
  return {
    contracting_entity_id: await db
      .selectFrom('contracting_entities')
      .select(['id as value', 'name as label'])
      .orderBy('name')
      .execute(),
    clauses: (await clauses.execute(db)).rows,
  };
}

/** What is known of a deal without pricing it, with today's choices and the fields that an admin has added. */
export async function loadDealFields(ctx: Context): Promise<ConditionField[]> {
  const options = { ...(await catalogOptions(ctx)), ...(await labelledOptions(ctx)) };
  return [...withOptions(DEAL_FIELDS, options), ...(await quoteConditionFields(ctx))];
}

/** Enough to word any rule, without reading the whole catalog. */
export async function loadWordingFields(ctx: Context): Promise<ConditionField[]> {
  return [...withOptions(FACT_FIELDS, await labelledOptions(ctx)), ...(await quoteConditionFields(ctx))];
}

/** All that an approval rule can test, with every choice. */
export async function loadFactFields(ctx: Context): Promise<ConditionField[]> {
  return withOptions(await loadWordingFields(ctx), await catalogOptions(ctx));
}
