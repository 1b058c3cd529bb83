import { type AccessTable, IT_ADMINS } from './callers.ts';

export default { 'get-setup-checklist': IT_ADMINS, 'get-metrics': IT_ADMINS } satisfies AccessTable;
