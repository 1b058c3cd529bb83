import { randomUUID } from 'node:crypto';
import { addContract } from '../../support/contracts.ts';
import { addOpportunity } from '../../support/quotes.ts';
import type { EditTable, Scene } from './edit-table.ts';

async function contractOf({ app }: Scene) {
  return addContract(await app.as('dealdesk'), (await addOpportunity(app)).account_id);
}

export default {
  async 'update-contract'(scene) {
    const { id, version, owner } = await contractOf(scene);
    return { id, version, owner_id: owner.id, uplift_cap_pct: '4', non_renewal_reason: null };
  },
  'raise-renewal': async (scene) => ({ quote_id: randomUUID(), contract_ids: [(await contractOf(scene)).id] }),
  'raise-mid-term-quote': async (scene) => ({
    quote_id: randomUUID(),
    contract_id: (await contractOf(scene)).id,
    deal_type: 'U',
    start_date: '2027-02-01',
  }),
  async 'set-renewal-scope'(scene) {
    const contract_ids = [(await contractOf(scene)).id];
    const { id, version } = await scene.call('raise-renewal', { contract_ids });
    return { id, version, contract_ids, months: 24 };
  },
} satisfies EditTable;
