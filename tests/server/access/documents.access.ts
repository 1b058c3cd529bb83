import { type AccessTable, EVERYONE, QUOTE_READERS, QUOTE_STAFF, SIGNED_IN } from './callers.ts';

export default {
  'download-document': QUOTE_READERS,
  'get-document': QUOTE_READERS,
  'check-document': QUOTE_READERS,
  'check-translations': QUOTE_READERS,
  'get-font-coverage': SIGNED_IN,
  'send-quote': QUOTE_READERS,
  'check-sending': QUOTE_READERS,
  'list-quote-links': QUOTE_READERS,
  'revoke-quote-link': QUOTE_READERS,
  'countersign-quote-link': QUOTE_STAFF,
  'download-quote-link-file': QUOTE_READERS,
  'attach-order-to-offer': EVERYONE,
  'hand-over-offer': EVERYONE,
  'list-offer-options': EVERYONE,
  'open-offer': EVERYONE,
  'download-offer': EVERYONE,
  'accept-offer': EVERYONE,
  'decline-offer': EVERYONE,
} satisfies AccessTable;
