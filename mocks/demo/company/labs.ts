import type { Account } from '../../identity-provider/chooser-page.ts';

/** A subsidiary whose people come in through a provider of their own, and get their roles from its groups. */
export const LABS = { name: 'Examplar Labs', domain: 'labs.example.com', client_id: 'headroom-demo-labs-client' };

export const LABS_ACCOUNTS: Account[] = [
  { name: 'Nova Notional', email: `nova@${LABS.domain}`, groups: ['Everyone', 'Sales EMEA'] },
  { name: 'Ivo Imaginary', email: `ivo@${LABS.domain}`, groups: ['Everyone', 'Product managers'] },
].map((account) => ({ ...account, client_id: LABS.client_id }));
