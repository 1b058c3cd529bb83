import { type AccessTable, IT_ADMINS, SIGNED_IN } from './callers.ts';

const ANY_ADMIN = ['it', 'admin', 'dealdesk', 'catalog', 'legal', 'ops', 'finance', 'cfo'];

export default {
  'list-config-areas': ANY_ADMIN,
  'export-config': ANY_ADMIN,
  'compare-config': ANY_ADMIN,
  'apply-config': ANY_ADMIN,
  'backtest-config': ANY_ADMIN,

  'search-audit-trail': SIGNED_IN,
  'get-app-settings': IT_ADMINS,
  'save-app-settings': IT_ADMINS,
  'get-entity-logo': IT_ADMINS,
  'set-entity-logo': IT_ADMINS,
  'remove-entity-logo': IT_ADMINS,
  'list-contracting-entities': IT_ADMINS,
  'save-contracting-entity': IT_ADMINS,
  'list-payment-terms': IT_ADMINS,
  'save-payment-term': IT_ADMINS,
  'list-slas': IT_ADMINS,
  'save-sla': IT_ADMINS,
  'list-lookups': IT_ADMINS,
  'save-lookup': IT_ADMINS,
} satisfies AccessTable;
