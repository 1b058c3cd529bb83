import { type AccessTable, QUOTE_READERS } from './callers.ts';

export default {
  'edit-quote': QUOTE_READERS,
  'get-quote-version': QUOTE_READERS,
  'price-products-for-quote': QUOTE_READERS,
} satisfies AccessTable;
