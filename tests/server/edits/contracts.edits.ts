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
  'raise-change': async (scene) => ({
    quote_id: randomUUID(),
    contract_id: (await contractOf(scene)).id,
    effective_date: '2027-02-01',
  }),
  async 'set-change'(scene) {
    const contract_id = (await contractOf(scene)).id;
    const { id, version } = await scene.call('raise-change', { contract_id, effective_date: '2027-02-01' });
    return { id, version, wanted: [{ sku: 'NM-CLOUD', quantities: [4] }] };
  },
  async 'set-renewal-scope'(scene) {
    const contract_ids = [(await contractOf(scene)).id];
    const { id, version } = await scene.call('raise-renewal', { contract_ids });
    return { id, version, contract_ids, months: 24 };
  },
  async 'copy-legacy-quote'({ app, call }) {
    const { id: opportunity_id } = await addOpportunity(app);
    const line = { row: 1, sku: 'NM-CLOUD', quantity: 2, amount: '100' };
    const quote = { number: 'OLD-1', opportunity: opportunity_id, issued_on: '2021-03-04', currency_code: 'USD' };
    await call('import-legacy-quotes', { rows: [{ ...quote, ...line }], is_preview: false });
    const { quote_id } = await app.ctx.db.selectFrom('legacy_quotes').select('quote_id').executeTakeFirstOrThrow();
    return { id: quote_id, opportunity_id, copy_id: randomUUID() };
  },
} satisfies EditTable;
