import { type AccessTable, PRODUCT_READERS, QUOTE_READERS } from './callers.ts';

const ADMINS = ['catalog', 'admin'];

export default {
  'load-bundles': PRODUCT_READERS,
  'check-quote-bundles': QUOTE_READERS,
  'list-bundles': ADMINS,
  'get-bundle': ADMINS,
  'review-bundle': ADMINS,
  'save-bundle-draft': ADMINS,
  'reset-bundle-draft': ADMINS,
  'publish-bundle': ADMINS,
  'withdraw-bundle': ADMINS,
} satisfies AccessTable;
