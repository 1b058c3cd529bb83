import { type AccessTable, PRODUCT_READERS, SIGNED_IN } from './callers.ts';

export default {
  'read-workbook-cells': SIGNED_IN,
  'search-products': PRODUCT_READERS,
  'find-products': PRODUCT_READERS,
  'list-product-families': SIGNED_IN,
  'advise-on-products': PRODUCT_READERS,
} satisfies AccessTable;
