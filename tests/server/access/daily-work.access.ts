import { type AccessTable, DEAL_DESK, QUOTE_READERS, QUOTE_STAFF } from './callers.ts';

export default {
  'get-overview': QUOTE_STAFF,
  'list-quote-owners': QUOTE_READERS,
  'get-quote-extension-limit': DEAL_DESK,
  'extend-quote-validity': DEAL_DESK,
  'hand-over-quotes': DEAL_DESK,
  'list-bookings': DEAL_DESK,
  'count-bookings': DEAL_DESK,
  'export-bookings': DEAL_DESK,
  'report-quote-order': [...DEAL_DESK, 'ops'],
} satisfies AccessTable;
