import { type AccessTable, SIGNED_IN } from './callers.ts';

export default { 'get-quote-form': SIGNED_IN } satisfies AccessTable;
