import { type AccessTable, QUOTE_READERS } from './callers.ts';

const CLAUSE_ADMINS = ['legal', 'dealdesk', 'admin'];

export default {
  'list-clauses': CLAUSE_ADMINS,
  'list-clause-versions': CLAUSE_ADMINS,
  'save-clause': CLAUSE_ADMINS,
  'order-clauses': CLAUSE_ADMINS,
  'list-clause-translations': CLAUSE_ADMINS,
  'save-clause-translation': CLAUSE_ADMINS,
  'delete-clause-translation': CLAUSE_ADMINS,
  'list-document-templates': CLAUSE_ADMINS,
  'create-document-template': CLAUSE_ADMINS,
  'update-document-template': CLAUSE_ADMINS,
  'delete-document-template': CLAUSE_ADMINS,
  'preview-document-template': CLAUSE_ADMINS,
  'get-quote-terms': QUOTE_READERS,
  'change-quote-clause': QUOTE_READERS,
  'reword-quote-clause': QUOTE_READERS,
  'write-quote-clause': QUOTE_READERS,
} satisfies AccessTable;
