import { type MappedOpportunity, mapOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import { DEFAULT_MAPPING } from '../../../src/core/features/crm/mapping.ts';
import { loadActiveEntities } from '../../../src/server/features/crm/mapping/load-mapping.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { readPath, recordId } from '../../crm/org/org.ts';
import { addOpportunity, CRM_USERS, demoOrg } from '../company/crm-records.ts';
import type { PastDeal } from './invent-deal.ts';

const FIRST_SERIAL = 100_000;

/** A new opportunity for a deal, as it would be mirrored. */
export type OpportunityOf = (deal: PastDeal) => MappedOpportunity;

export async function opportunityMapper(ctx: Context): Promise<OpportunityOf> {
  const entities = await loadActiveEntities(ctx);
  const org = demoOrg(ctx.now());
  let serial = FIRST_SERIAL;
  return (deal) => {
    const row = addOpportunity(org, recordId('Opportunity', serial++), deal.opportunity, deal.created_at);
    const team = CRM_USERS.filter(({ login }) => login === deal.seller).map((user) => ({
      id: user.row.Id,
      name: user.row.Name,
    }));
    return mapOpportunity({ read: (path) => readPath(org, 'Opportunity', row, path), team }, DEFAULT_MAPPING, entities);
  };
}
