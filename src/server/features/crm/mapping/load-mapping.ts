import type { Given } from '../../../../core/features/crm/derive-fields.ts';
import { completeMapping, DEFAULT_MAPPING, type Mapping } from '../../../../core/features/crm/mapping.ts';
import { isCurrency } from '../../../../core/foundation/money/currencies.ts';
import type { Context } from '../../../foundation/platform/context.ts';

/** Version 0 is the default mapping. A part that is newer than the stored mapping has its default too. */
export async function loadMapping(ctx: Context): Promise<{ version: number; mapping: Mapping }> {
  const stored = await ctx.db.selectFrom('crm_mapping').select(['version', 'mapping']).executeTakeFirst();
  const mapping = stored ? completeMapping(stored.mapping, DEFAULT_MAPPING) : DEFAULT_MAPPING;
  const org_currency =
    mapping.org_currency ??
    (await ctx.db.selectFrom('crm_org').select('currency').executeTakeFirst())?.currency ??
    null;
  return { version: stored?.version ?? 0, mapping: { ...mapping, org_currency } };
}

/** Keeps the currency that a launch names for an org with only one. It applies until an admin names another. */
export async function noteOrgCurrency(ctx: Context, currency: string): Promise<void> {
  if (!isCurrency(currency)) return;
  await ctx.db
    .insertInto('crm_org')
    .values({ currency })
    .onConflict((conflict) => conflict.column('is_only_row').doUpdateSet({ currency }))
    .execute();
}

export function loadActiveEntities(ctx: Context): Promise<Given['entities']> {
  return ctx.db
    .selectFrom('contracting_entities')
    .select(['id', 'name'])
    .where('is_active', '=', true)
    .orderBy('name')
    .execute();
}
