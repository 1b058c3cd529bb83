import { type AccessTable, QUOTE_READERS } from './callers.ts';

const CLAUSE_ADMINS = ['legal', 'dealdesk', 'admin'];

export default {
  'list-clauses': CLAUSE_ADMINS,
  'list-clause-versions': CLAUSE_ADMINS,
  'save-clause': CLAUSE_ADMINS,
  'order-clauses': CLAUSE_ADMINS,
  'get-quote-terms': QUOTE_READERS,
  'change-quote-clause': QUOTE_READERS,
  'reword-quote-clause': QUOTE_READERS,
  'write-quote-clause': QUOTE_READERS,
} satisfies AccessTable;
