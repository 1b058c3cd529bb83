import { type Capability, can } from '../identity/capabilities.ts';
import type { Actor } from '../identity/user.ts';

interface Area {
  label: string;
  subjects: string[];
  /** Who may read it beside those who manage settings. */
  reader?: Capability;
}

/** The parts of the audit trail. Quotes, contracts and users are not among them: each has its own history. */
export const AUDIT_AREAS = {
  settings: { label: 'Application settings', subjects: ['app_settings'] },
  configuration: { label: 'Configuration', subjects: ['configuration'] },
  form: { label: 'Quote form', subjects: ['form'] },
  exchange_rates: { label: 'Exchange rates', subjects: ['exchange_rate'], reader: 'manage_exchange_rates' },
  tax_rates: { label: 'Tax rates', subjects: ['tax_rate'], reader: 'manage_tax_rates' },
  costs: { label: 'Costs', subjects: ['cost'], reader: 'see_margin' },
  channel: {
    label: 'Partners and global accounts',
    subjects: ['partner_tier', 'partner_exception', 'global_account'],
    reader: 'manage_channel',
  },
  catalog: {
    label: 'Catalog and prices',
    subjects: [
      'portfolio',
      'product_family',
      'product',
      'product_rule',
      'product_match',
      'product_translation',
      'price_list',
      'cpq_import',
    ],
    reader: 'manage_catalog',
  },
  approvals: { label: 'Approval rules', subjects: ['approval_policy'], reader: 'manage_approvals' },
  terms: { label: 'Terms and conditions', subjects: ['clause'], reader: 'manage_terms' },
  templates: { label: 'Document templates', subjects: ['document_template'], reader: 'manage_terms' },
  promotions: { label: 'Promotions', subjects: ['promotion'], reader: 'manage_promotions' },
  broadcasts: { label: 'Broadcasts', subjects: ['broadcast'], reader: 'manage_broadcasts' },
  integrations: { label: 'Salesforce and webhooks', subjects: ['crm', 'webhook'] },
  sign_in: { label: 'Company sign-in', subjects: ['sign_in_provider'] },
  jobs: { label: 'Background work', subjects: ['job'] },
} satisfies Record<string, Area>;
export type AuditArea = keyof typeof AUDIT_AREAS;

export function readableAreas(user: Actor): AuditArea[] {
  return (Object.keys(AUDIT_AREAS) as AuditArea[]).filter((name) => {
    const { reader }: Area = AUDIT_AREAS[name];
    return (reader && can(user, reader)) || (reader !== 'see_margin' && can(user, 'manage_settings'));
  });
}
