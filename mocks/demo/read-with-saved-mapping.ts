import type { MappedOpportunity } from '../../src/core/features/crm/map-opportunity.ts';
import { loadMapping } from '../../src/server/features/crm/mapping/load-mapping.ts';
import { readOpportunity } from '../../src/server/features/crm/opportunities/read-opportunities.ts';
import { interactive } from '../../src/server/features/crm/salesforce/connection.ts';
import { withFreshDescriptions } from '../../src/server/features/crm/salesforce/describe.ts';
import { soql } from '../../src/server/features/crm/salesforce/soql.ts';
import type { Context } from '../../src/server/foundation/platform/context.ts';

/** Reads an opportunity through the API and maps it as a launch does, but stores nothing. */
export async function readWithSavedMapping(ctx: Context, id: string): Promise<MappedOpportunity | undefined> {
  const connection = interactive(ctx);
  const { mapping } = await loadMapping(ctx);
  return withFreshDescriptions(connection, () => readOpportunity(connection, mapping, soql`Id = ${id}`));
}
