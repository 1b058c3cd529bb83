import * as z from 'zod';
import { type Capability, can } from './capabilities.ts';
import type { Actor } from './user.ts';

export const menuItemSchema = z.object({
  id: z.string(),
  parent_id: z.string().nullable(),
  tier: z.union([z.literal(1), z.literal(2)]),
  label: z.string(),
  link: z.string(),
  is_default: z.boolean(),
});
export type MenuItem = z.infer<typeof menuItemSchema>;

type Entry = [id: string, label: string, link: string, shownTo: Capability | ((user: Actor) => boolean)];

const seesApprovals = (user: Actor): boolean =>
  can(user, 'see_internal_details') && (can(user, 'pure_quoter') || user.is_approver);

/** It heads its menu, but is not where people land after signing in. */
const OVERVIEW = 'CPQ_OVERVIEW';

const MENUS: { id: string; label: string; entries: Entry[] }[] = [
  {
    id: 'CPQ',
    label: 'Quoting',
    entries: [
      [OVERVIEW, 'Overview', '/cpq/overview/ref', 'see_internal_details'],
      ['CPQ_QUOTES', 'Quotes', '/cpq/grid/quotes/ref', 'see_quotes'],
      ['CPQ_QUOTE_APPROVALS', 'Quote approvals', '/cpq/grid/quote-approvals/ref', seesApprovals],
      ['CPQ_BOOKINGS', 'Booking queue', '/cpq/grid/bookings/ref', 'run_deal_desk'],
      ['CPQ_RENEWALS_TRUEUPS', 'Renewals and true-ups', '/cpq/renewals/ref', 'work_renewals'],
      ['CPQ_REPORTS', 'Reports', '/cpq/report/quotes/ref', 'see_reports'],
    ],
  },
  {
    id: 'COMM_CAT',
    label: 'Commercial catalog',
    entries: [
      ['COMM_CAT_CATALOG', 'Catalog', '/commcat/grid/catalog/ref', 'see_catalog'],
      ['COMM_CAT_PRODUCT_HIERARCHY', 'Product hierarchy', '/commcat/producthierarchy/ref', 'manage_catalog'],
      ['COMM_CAT_BUNDLES', 'Bundles', '/commcat/bundles/ref', 'manage_catalog'],
      ['COMM_CAT_PRICING', 'SKU pricing', '/commcat/skupricing/ref', 'manage_catalog'],
      ['COMM_CAT_TRANSLATIONS', 'Product translations', '/commcat/translations', 'manage_catalog'],
      ['COMM_CAT_CPQ_IMPORT', 'Import from CPQ', '/commcat/cpq-import', 'import_cpq'],
    ],
  },
  {
    id: 'POLICY',
    label: 'Deal policy',
    entries: [
      ['POLICY_APPROVALS', 'Approval rules', '/policy/manage-approval-admin/all/ref', 'manage_approvals'],
      ['POLICY_TEMPLATES', 'Workflow templates', '/policy/manage-workflow-template/all/ref', 'manage_approvals'],
      ['POLICY_SKUS', 'Approval by SKU', '/policy/ps-approval-sku/ref', 'manage_approvals'],
      ['POLICY_SIMULATOR', 'Simulator and backtest', '/policy/approval-workflow-simulator/ref', 'simulate_approvals'],
      ['POLICY_RATES', 'Terms and conditions', '/policy/terms-condition', 'manage_terms'],
      ['POLICY_DOCUMENTS', 'Document templates', '/policy/document-templates', 'manage_terms'],
      ['POLICY_PARTNERS', 'Partner programme', '/policy/manage-partner-exception/all/ref', 'manage_channel'],
      ['POLICY_GLOBAL_ACCOUNTS', 'Global accounts', '/policy/gam-account/ref', 'manage_channel'],
      ['POLICY_PROMOTIONS', 'Promotions', '/policy/promotions', 'manage_promotions'],
    ],
  },
  {
    id: 'FINANCE',
    label: 'Costs and rates',
    entries: [
      ['FINANCE_COST_LOOKUP', 'Cost lookup', '/finance/mc-cost-lookup/ref', 'see_margin'],
      ['FINANCE_HARDWARE', 'Hardware SKU costs', '/finance/mc-hw-sku-costs/all/ref', 'see_margin'],
      ['FINANCE_SUPPORT_CASES', 'Support cases', '/finance/mc-support-cases/ref', 'see_margin'],
      ['FINANCE_MARKUP', 'Markup', '/finance/mc-markup/ref', 'see_margin'],
      ['FINANCE_DEPRECIATION', 'Duration depreciation', '/finance/mc-duration-depreciation/ref', 'see_margin'],
      ['FINANCE_EXCHANGE_RATES', 'Exchange rates', '/finance/exchange-rates/ref', 'manage_exchange_rates'],
      ['FINANCE_TAX_RATES', 'Tax rates', '/finance/tax-rates', 'manage_tax_rates'],
    ],
  },
  {
    id: 'ADMIN',
    label: 'Administration',
    entries: [
      ['ADMIN_USERS', 'Users', '/admin/users/ref', 'manage_users'],
      ['ADMIN_GROUP_ROLES', 'Group roles', '/admin/group-roles', 'manage_users'],
      ['ADMIN_BROADCASTS', 'Broadcasts', '/admin/manage-broadcast/all/ref', 'manage_broadcasts'],
      ['ADMIN_CONFIGURATION', 'Configuration', '/admin/config-admin', 'manage_settings'],
      ['ADMIN_SETTINGS', 'Application settings', '/admin/app-settings', 'manage_settings'],
      ['ADMIN_CRM', 'Salesforce', '/admin/sfdc', 'manage_settings'],
      ['ADMIN_WEBHOOKS', 'Webhooks', '/admin/webhooks', 'manage_settings'],
      ['ADMIN_SIGN_IN', 'Company sign-in', '/admin/company-sign-in', 'manage_settings'],
      ['ADMIN_PROMOTE', 'Promote configuration', '/admin/promote-configuration', 'transfer_configuration'],
      ['ADMIN_JOBS', 'Background work', '/admin/jobs', 'manage_settings'],
      ['ADMIN_SETUP', 'Set-up checklist', '/admin/setup', 'manage_settings'],
    ],
  },
];

/** The user's menus as a flat list. A top menu with nothing under it is left out. */
export function menusFor(user: Actor): MenuItem[] {
  return MENUS.flatMap((menu) => {
    const entries = menu.entries.filter(([, , , shownTo]) =>
      typeof shownTo === 'string' ? can(user, shownTo) : shownTo(user),
    );
    const defaultId = entries.find(([id]) => id !== OVERVIEW)?.[0];
    const children = entries.map(([id, label, link]): MenuItem => ({
      id,
      parent_id: menu.id,
      tier: 2,
      label,
      link,
      is_default: id === defaultId,
    }));
    const first = children.find(({ is_default }) => is_default);
    if (!first) return [];
    return [
      { id: menu.id, parent_id: null, tier: 1, label: menu.label, link: first.link, is_default: false },
      ...children,
    ];
  });
}
