import { type AccessTable, SIGNED_IN } from './callers.ts';

export default { price_quote: SIGNED_IN } satisfies AccessTable;
