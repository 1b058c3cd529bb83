import { randomUUID } from 'node:crypto';
import { draftRules, publishRules } from '../../support/approvals.ts';
import type { EditTable, Scene } from './edit-table.ts';

const laterReminder = ({ reminder_hours }: { reminder_hours: number }) => ({ reminder_hours: reminder_hours + 1 });

async function policyDraft({ user }: Scene) {
  return { version: (await draftRules(user, laterReminder)).version, note: 'For a test' };
}

const NEWS = { title: 'News', message: 'Read this.', is_urgent: false, starts_at: null, ends_at: null, roles: [] };

export default {
  async 'save-approval-draft'({ call }) {
    const { version, policy } = await call('get-approval-policy');
    return { version, policy: { ...policy, ...laterReminder(policy) } };
  },
  'discard-approval-draft': policyDraft,
  'publish-approval-policy': policyDraft,
  async 'roll-back-approval-policy'({ user, call }) {
    await publishRules(user, laterReminder);
    return { version: (await call('get-approval-policy')).version, to_version: 1 };
  },
  'save-clause': async ({ call }) => ({ ...(await call('list-clauses')).clauses[0], title: 'Another title' }),
  async 'update-promotion'({ call }) {
    const dates = { starts_on: '2040-01-01', ends_on: '2040-12-31' };
    const promotion = {
      name: crypto.randomUUID(),
      discount_pct: '5',
      ...dates,
      condition: { match: 'all', conditions: [] },
    };
    return { ...promotion, ...(await call('create-promotion', promotion)), version: 1, discount_pct: '6' };
  },
  async 'update-broadcast'({ call }) {
    const broadcast = { ...NEWS, includes_partners: false };
    return { ...broadcast, ...(await call('create-broadcast', broadcast)), version: 1, title: 'Other news' };
  },
  async 'update-webhook'({ call }) {
    const webhook = {
      name: 'Billing',
      url: 'https://billing.example/hook',
      events: ['quote.approved'],
      is_enabled: false,
    };
    return { ...webhook, id: (await call('create-webhook', webhook)).id, version: 1, name: 'Invoicing' };
  },
  'update-user': async ({ call }) => ({
    ...(await call('get-user', { email: 'viewer@example.com' })).user,
    name: 'Vi',
  }),
  'save-app-settings': async ({ call }) => ({
    version: (await call('get-app-settings')).version,
    yearly_uplift_pct: '1',
  }),
  async 'save-crm-mapping'({ call }) {
    const { version, mapping } = await call('get-crm-mapping');
    return { version, mapping: { ...mapping, creates_products: !mapping.creates_products } };
  },
  async 'publish-quote-form'({ call }) {
    const { fields, rules, version } = await call('get-quote-form');
    return { fields: fields.with(0, { ...fields[0], hint: randomUUID() }), rules, version };
  },
} satisfies EditTable;
