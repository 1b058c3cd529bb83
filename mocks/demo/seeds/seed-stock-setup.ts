import { proposeForOrg } from '../../../src/server/features/crm/admin/describe-org.ts';
import { saveMapping } from '../../../src/server/features/crm/admin/mapping-handlers.ts';
import { loadMapping } from '../../../src/server/features/crm/mapping/load-mapping.ts';
import { pullCurrentOpportunities } from '../../../src/server/features/crm/opportunities/pull-opportunities.ts';
import { background } from '../../../src/server/features/crm/salesforce/connection.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { actingAs } from '../company/acting-as.ts';

/** The install guide's last step, done once: the IT admin confirms the proposed mapping as it stands. Needs the mock CRM. */
export async function confirmProposedMapping(ctx: Context): Promise<void> {
  if ((await loadMapping(ctx)).version > 0) return;
  const { version, mapping } = await proposeForOrg(background(ctx));
  await saveMapping(await actingAs(ctx, 'it'), version, mapping);
  await pullCurrentOpportunities(ctx);
}
