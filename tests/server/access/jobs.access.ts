import { type AccessTable, SIGNED_IN } from './callers.ts';

export default { 'get-job': SIGNED_IN } satisfies AccessTable;
