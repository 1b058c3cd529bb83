import { type AccessTable, SIGNED_IN } from './callers.ts';

export default { 'read-workbook-cells': SIGNED_IN } satisfies AccessTable;
