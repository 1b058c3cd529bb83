import type { Given } from '../../../../core/features/crm/derive-fields.ts';
import { DEFAULT_MAPPING, type Mapping } from '../../../../core/features/crm/mapping.ts';
import type { Context } from '../../../foundation/platform/context.ts';

/** Version 0 is the default mapping. A field that is newer than the stored mapping has its default too. */
export async function loadMapping(ctx: Context): Promise<{ version: number; mapping: Mapping }> {
  const stored = await ctx.db.selectFrom('crm_mapping').select(['version', 'mapping']).executeTakeFirst();
  if (!stored) return { version: 0, mapping: DEFAULT_MAPPING };
  const inbound = { ...DEFAULT_MAPPING.inbound, ...stored.mapping.inbound };
  const outbound = { ...DEFAULT_MAPPING.outbound, ...stored.mapping.outbound };
  return { version: stored.version, mapping: { ...DEFAULT_MAPPING, ...stored.mapping, inbound, outbound } };
}

export function loadActiveEntities(ctx: Context): Promise<Given['entities']> {
  return ctx.db
    .selectFrom('contracting_entities')
    .select(['id', 'name'])
    .where('is_active', '=', true)
    .orderBy('name')
    .execute();
}
