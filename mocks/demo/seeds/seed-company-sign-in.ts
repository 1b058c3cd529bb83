import { createSignInProvider } from '../../../src/core/reference/identity/providers/provider-operations.ts';
import type { Grant } from '../../../src/core/reference/identity/user-operations.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { addGroupMapping } from '../../../src/server/reference/identity/providers/group-mappings.ts';
import { addProvider } from '../../../src/server/reference/identity/providers/manage-providers.ts';
import { actingAs } from '../company/acting-as.ts';
import { LABS } from '../company/labs.ts';

const GROUP_ROLES: Record<string, Grant> = {
  'Sales EMEA': { value: 'SALES_USER', assignment: 'REGION', assignment_value: ['EMEA'] },
  'Product managers': { value: 'CATALOG_USER', assignment: null, assignment_value: [] },
};

/** Needs the address of the mock identity provider. */
export async function seedCompanySignIn(ctx: Context, issuer: string): Promise<void> {
  const { name, client_id, domain } = LABS;
  const provider = {
    name,
    issuer,
    client_id,
    client_secret: 'headroom-demo-labs-secret',
    domains: [domain],
    creates_users: true,
  };
  const { id } = await addProvider(await actingAs(ctx, 'it'), createSignInProvider.input.parse(provider));
  const userAdmin = await actingAs(ctx, 'useradmin');
  for (const [group_name, grant] of Object.entries(GROUP_ROLES)) {
    await addGroupMapping(userAdmin, { provider_id: id, group_name, roles: [grant] });
  }
}
