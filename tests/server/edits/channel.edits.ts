import type { EditTable, Scene } from './edit-table.ts';

async function tier({ call }: Scene, partner_type: string) {
  const values = { ...(await call('list-partner-tiers'))[0], partner_type, name: partner_type };
  await call('save-partner-tier', { ...values, version: undefined });
  return { ...values, version: 1 };
}

async function exception({ call }: Scene, year: number) {
  const [example] = await call('list-partner-exceptions');
  const values = {
    ...example,
    id: undefined,
    version: undefined,
    starts_on: `${year}-01-01`,
    ends_on: `${year}-02-01`,
  };
  return { ...values, ...(await call('save-partner-exception', values)), version: 1 };
}

async function globalAccount({ call }: Scene, name: string) {
  const agreement = { agreement_name: null, discount_pct: null, payment_term_days: null, terms: null };
  const values = { ...agreement, name, manager_id: null, member_ids: [] };
  return { ...values, ...(await call('save-global-account', values)), version: 1 };
}

export default {
  'save-partner-tier': async (scene) => ({ ...(await tier(scene, 'Saved')), reseller_pct: '1' }),
  'delete-partner-tier': (scene) => tier(scene, 'Deleted'),
  'save-partner-exception': async (scene) => ({ ...(await exception(scene, 2031)), name: 'Another name' }),
  'withdraw-partner-exception': (scene) => exception(scene, 2032),
  'save-global-account': async (scene) => ({ ...(await globalAccount(scene, 'Saved')), name: 'Another name' }),
  'delete-global-account': (scene) => globalAccount(scene, 'Deleted'),
} satisfies EditTable;
