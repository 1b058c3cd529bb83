import { type AccessTable, EVERYONE, QUOTE_READERS, SIGNED_IN } from './callers.ts';

export default {
  'search-opportunities': QUOTE_READERS,
  'get-opportunity': QUOTE_READERS,
  'search-accounts': SIGNED_IN,
  'renew-canvas-session': EVERYONE,
  'start-frame-session': SIGNED_IN,
} satisfies AccessTable;
