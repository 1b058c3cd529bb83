import { type AccessTable, EVERYONE, QUOTE_READERS, QUOTE_STAFF, SIGNED_IN } from './callers.ts';

export default {
  'search-opportunities': QUOTE_READERS,
  'get-opportunity': QUOTE_READERS,
  'search-accounts': SIGNED_IN,
  'renew-canvas-session': EVERYONE,
  'start-frame-session': SIGNED_IN,
  'get-quote-sync': QUOTE_STAFF,
  'sync-quote': QUOTE_STAFF,
  has_manual_product_lines: QUOTE_STAFF,
} satisfies AccessTable;
