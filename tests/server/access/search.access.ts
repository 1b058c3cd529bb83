import { type AccessTable, PRODUCT_READERS } from './callers.ts';

export default { 'global-search': PRODUCT_READERS } satisfies AccessTable;
