import { type AccessTable, QUOTE_READERS } from './callers.ts';

const TERMS_ADMINS = ['legal', 'dealdesk', 'admin'];

export default {
  'list-clauses': TERMS_ADMINS,
  'list-clause-versions': TERMS_ADMINS,
  'save-clause': TERMS_ADMINS,
  'order-clauses': TERMS_ADMINS,
  'get-quote-terms': QUOTE_READERS,
  'change-quote-clause': QUOTE_READERS,
  'reword-quote-clause': QUOTE_READERS,
  'write-quote-clause': QUOTE_READERS,
} satisfies AccessTable;
