import type { Predicate } from '../../reference/conditions/tree.ts';
import type { Role } from '../../reference/identity/roles.ts';
import { DEAL_DESK, type Group, type Policy, type Rule } from './policy.ts';

function group(id: string, name: string, roles: Role[], is_global = true): Group {
  return { id, name, is_global, quorum: 'any', roles, user_ids: [], backup_user_id: null };
}

function rule(id: string, name: string, group_id: string, conditions: Predicate[], match: 'all' | 'any' = 'any'): Rule {
  return { id, name, group_id, is_active: true, condition: { match, conditions } };
}

const above = (field: string, value: string): Predicate => ({ field, operator: 'greater_than', value });
const is = (field: string, value: boolean): Predicate => ({ field, operator: 'equals', value });
const discountAbove = (limit: string): Predicate[] => [above('discount_pct', limit), above('worst_line_pct', limit)];

const MANY_FREE_MONTHS = [above('free_months', '3')];
const NET_CREDIT = [above('net_credit_usd', '0')];
const FREE_ON_EARLY_RENEWAL = [is('is_early_renewal', true), above('free_months', '0')];

/** The rules that earlier releases lacked, and that an upgraded installation gets in its draft. Never reuse an id. */
export const LATER_RULES: readonly Rule[] = [
  rule('deal-desk-free-months', 'Many free months', DEAL_DESK.id, MANY_FREE_MONTHS),
  rule('finance-free-months', 'Many free months review', 'finance', MANY_FREE_MONTHS),
  rule('deal-desk-net-credit', 'More credited than charged', DEAL_DESK.id, NET_CREDIT),
  rule('finance-net-credit', 'More credited than charged review', 'finance', NET_CREDIT),
  rule('deal-desk-early-free-months', 'Free months on an early renewal', DEAL_DESK.id, FREE_ON_EARLY_RENEWAL, 'all'),
  rule('finance-early-free-months', 'Free months on an early renewal review', 'finance', FREE_ON_EARLY_RENEWAL, 'all'),
];

/** Version 1 of a new installation. */
export const SHIPPED_POLICY: Policy = {
  groups: [
    group('sales-director', 'Sales director', ['SALES_DIRECTOR'], false),
    group('rvp', 'RVP', ['RVP'], false),
    DEAL_DESK,
    group('finance', 'Finance', ['FINANCE_APPROVER']),
    group('legal', 'Legal', ['LEGAL_MANAGER', 'SR_CORP_COUNSEL']),
    group('cro', 'CRO', ['CRO']),
    group('cfo', 'CFO', ['CFO']),
  ],
  rules: [
    rule('director-discount', "Beyond a seller's discount", 'sales-director', discountAbove('10')),
    rule('rvp-discount', 'Deep discount', 'rvp', discountAbove('20')),
    rule('deal-desk-discount', 'Deep discount review', DEAL_DESK.id, discountAbove('20')),
    rule(
      'own-dates',
      'Line with its own dates',
      DEAL_DESK.id,
      [is('has_own_dates', true), is('is_coterm', false), is('is_true_up', false)],
      'all',
    ),
    rule('zero-price', 'Zero price', DEAL_DESK.id, [is('has_zero_price', true)]),
    rule('low-margin', 'Low or unknown margin', 'finance', [
      { field: 'margin_pct', operator: 'less_than', value: '60' },
      { field: 'margin_pct', operator: 'is_unknown' },
    ]),
    rule('long-payment-term', 'Long payment term', 'finance', [above('payment_term_days', '60')]),
    rule('non-standard-clause', 'Non-standard terms', 'legal', [is('has_non_standard_clause', true)]),
    rule('cro-discount', 'Exceptional discount', 'cro', [above('discount_pct', '35')]),
    rule('cfo-discount', 'Exceptional discount review', 'cfo', [above('discount_pct', '35')]),
    ...LATER_RULES,
  ],
  workflow: [['sales-director'], ['rvp', DEAL_DESK.id], ['finance', 'legal'], ['cro', 'cfo']],
  templates: [],
  sku_approvals: [],
  reminder_hours: 24,
  escalation_hours: 72,
};
