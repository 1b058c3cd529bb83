import { randomUUID } from 'node:crypto';
import { grant } from '../../support/users.ts';
import type { EditTable, Scene } from './edit-table.ts';

async function addProvider({ app, call }: Scene) {
  const name = randomUUID();
  const provider = { name, issuer: app.url, client_id: 'id', client_secret: 'secret', domains: [`${name}.example`] };
  return { ...provider, ...(await call('create-sign-in-provider', provider)) };
}

export default {
  'update-sign-in-provider': async (scene) => ({ ...(await addProvider(scene)), version: 1, creates_users: true }),
  async 'update-group-mapping'(scene) {
    const mapping = { provider_id: (await addProvider(scene)).id, group_name: 'Sales', roles: [grant('SALES_USER')] };
    return { ...mapping, ...(await scene.call('create-group-mapping', mapping)), version: 1, group_name: 'Sellers' };
  },
} satisfies EditTable;
