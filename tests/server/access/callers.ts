import { DEMO_USERS } from '../../../mocks/demo/company/people.ts';

/** For each operation's name, exactly who may call it. */
export type AccessTable = Record<string, readonly string[]>;

const except = (callers: string[], ...excluded: string[]) => callers.filter((caller) => !excluded.includes(caller));

export const SIGNED_IN = DEMO_USERS.map(({ email }) => email.split('@')[0]!);
export const EVERYONE = ['stranger', ...SIGNED_IN];
export const PRODUCT_READERS = except(SIGNED_IN, 'it', 'useradmin');
export const QUOTE_READERS = except(PRODUCT_READERS, 'catalog', 'viewer');
export const PARTNERS = ['partner', 'distributor'];
export const QUOTE_STAFF = except(QUOTE_READERS, ...PARTNERS);
export const DEAL_DESK = ['dealdesk', 'dealdesk2'];
export const QUOTE_CREATORS = ['rep', 'rep2', 'rvp', 'channel', 'gam', 'renewals', ...PARTNERS, ...DEAL_DESK];
export const MARGIN_READERS = ['finance', 'cfo', ...DEAL_DESK];
export const IT_ADMINS = ['it', 'admin'];
export const USER_ADMINS = ['useradmin', 'admin'];
