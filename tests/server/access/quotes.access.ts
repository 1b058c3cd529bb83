import { type AccessTable, DEAL_DESK, QUOTE_CREATORS, QUOTE_READERS } from './callers.ts';

export default {
  'list-quotes': QUOTE_READERS,
  'count-quotes': QUOTE_READERS,
  'export-quotes': QUOTE_READERS,
  'get-quote': QUOTE_READERS,
  'move-quote': QUOTE_READERS,
  'copy-quote': [...QUOTE_CREATORS, 'finance', 'legal', 'cro', 'cfo', 'services'],
  'make-quote-primary': QUOTE_READERS,
  'set-quote-lock': [...DEAL_DESK, 'ops', 'catalog', 'it', 'admin'],
  'reprice-quote': QUOTE_READERS,
  'save-shipments': QUOTE_READERS,
  'get-quote-history': QUOTE_READERS,
  'list-comparable-quotes': QUOTE_READERS,
  'get-quote-revision': QUOTE_READERS,
  'list-quote-comments': QUOTE_READERS,
  'add-quote-comment': QUOTE_READERS,
  'list-quote-attachments': QUOTE_READERS,
  'upload-attachment': QUOTE_READERS,
  'download-attachment': QUOTE_READERS,
  'remove-attachment': QUOTE_READERS,
} satisfies AccessTable;
