import { sql } from 'kysely';
import type { Option } from '../../core/api/schemas.ts';
import { CLAUSE_FIELDS, DEAL_FIELDS, PRICE_FIELDS, withOptions } from '../../core/approvals/fact-fields.ts';
import type { ConditionField } from '../../core/conditions/tree.ts';
import { quoteConditionFields } from '../forms/load-quote-form.ts';
import type { Context } from '../platform/context.ts';

/** What is known of a deal without pricing it, with today's choices and the fields that an admin has added. */
export async function loadDealFields(ctx: Context): Promise<ConditionField[]> {
  const options = {
    skus: await ctx.db.selectFrom('products').select(['sku as value', 'sku as label']).orderBy('sku').execute(),
    families: await ctx.db
      .selectFrom('product_families')
      .select(['name as value', 'name as label'])
      .orderBy('name')
      .execute(),
    contracting_entity_id: await ctx.db
      .selectFrom('contracting_entities')
      .select(['id as value', 'name as label'])
      .orderBy('name')
      .execute(),
  };
  const added = await quoteConditionFields(ctx);
  return [...withOptions(DEAL_FIELDS, options), ...added];
}

/** All that an approval rule can test. */
export async function loadFactFields(ctx: Context): Promise<ConditionField[]> {
  const clauses = await sql<Option>`
    select distinct on (clause_id) clause_id as value, title as label from clause_versions
    order by clause_id, version desc`.execute(ctx.db);
  return [...PRICE_FIELDS, ...(await loadDealFields(ctx)), ...withOptions(CLAUSE_FIELDS, { clauses: clauses.rows })];
}
