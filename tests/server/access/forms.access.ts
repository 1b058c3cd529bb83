import { type AccessTable, IT_ADMINS, SIGNED_IN } from './callers.ts';

export default { 'get-quote-form': SIGNED_IN, 'publish-quote-form': IT_ADMINS } satisfies AccessTable;
