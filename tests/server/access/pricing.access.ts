import { type AccessTable, SIGNED_IN } from './callers.ts';

export default { 'execute-pricing': SIGNED_IN } satisfies AccessTable;
