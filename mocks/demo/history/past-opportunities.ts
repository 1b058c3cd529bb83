import { type MappedOpportunity, mapOpportunity } from '../../../src/core/crm/map-opportunity.ts';
import { DEFAULT_MAPPING } from '../../../src/core/crm/mapping.ts';
import { loadActiveEntities } from '../../../src/server/crm/load-mapping.ts';
import type { Context } from '../../../src/server/platform/context.ts';
import { readPath, recordId } from '../../crm/org.ts';
import { addOpportunity, CRM_USERS, demoOrg } from '../crm-records.ts';
import type { Deal } from './invent-deal.ts';

const FIRST_SERIAL = 100_000;

/** A deal's opportunity as it would be mirrored. `closing` holds the CRM's fields that were set at its end. */
export type OpportunityOf = (deal: Deal, closing?: Record<string, string>) => MappedOpportunity;

export async function opportunityMapper(ctx: Context): Promise<OpportunityOf> {
  const entities = await loadActiveEntities(ctx);
  const org = demoOrg(ctx.now());
  const ids = new Map<Deal, string>();
  return (deal, closing) => {
    const id = ids.get(deal) ?? recordId('Opportunity', FIRST_SERIAL + ids.size);
    ids.set(deal, id);
    const row = addOpportunity(
      org,
      id,
      { ...deal.opportunity, fields: { ...deal.opportunity.fields, ...closing } },
      deal.created_at,
    );
    const team = CRM_USERS.filter(({ login }) => login === deal.seller).map((user) => ({
      id: user.row.Id,
      name: user.row.Name,
    }));
    return mapOpportunity({ read: (path) => readPath(org, 'Opportunity', row, path), team }, DEFAULT_MAPPING, entities);
  };
}
