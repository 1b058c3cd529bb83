import { type AccessTable, DEAL_DESK, QUOTE_CREATORS, QUOTE_STAFF } from './callers.ts';

const RENEWALS = ['renewals', ...DEAL_DESK];

export default {
  'list-contracts': RENEWALS,
  'update-contract': RENEWALS,
  'raise-renewal': RENEWALS,
  'preview-true-up': RENEWALS,
  'raise-true-up': RENEWALS,
  'get-account-contracts': QUOTE_STAFF,
  'get-account-overview': QUOTE_STAFF,
  'list-holdings': QUOTE_STAFF,
  'list-contract-lines': QUOTE_STAFF,
  'get-contract': QUOTE_STAFF,
  'get-renewal': QUOTE_STAFF,
  'set-renewal-scope': QUOTE_STAFF,
  'get-legacy-quote': QUOTE_STAFF,
  'raise-mid-term-quote': QUOTE_CREATORS,
  'raise-change': QUOTE_CREATORS,
  'set-change': QUOTE_STAFF,
  'get-change-standing': QUOTE_STAFF,
  'copy-legacy-quote': QUOTE_CREATORS,
  'remove-contract': DEAL_DESK,
  'remove-legacy-quote': DEAL_DESK,
  'import-contracts': DEAL_DESK,
  'import-legacy-quotes': DEAL_DESK,
} satisfies AccessTable;
