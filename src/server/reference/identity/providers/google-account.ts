import { withAsciiDomain } from '../../../../core/foundation/text/email-addresses.ts';
import type { Claims } from './oidc-client.ts';

export interface GoogleAccount {
  subject: string;
  /** Null unless Google has verified it. */
  email: string | null;
  /** A personal account that was once registered with the address. Whoever has it may have lost the mailbox since. */
  isPersonal: boolean;
}

const GOOGLE_HOST = 'accounts.google.com';
const GMAIL_DOMAINS = ['gmail.com', 'googlemail.com'];

/** Google knows who has an address today only if it is a Gmail one, or one of the Workspace that `hd` names. */
export function accountOf(issuer: URL, claims: Claims): GoogleAccount {
  const { sub, email_verified, email, hd } = claims;
  const address = email_verified === true && typeof email === 'string' ? withAsciiDomain(email) : null;
  const domains = typeof hd === 'string' ? [...GMAIL_DOMAINS, hd] : GMAIL_DOMAINS;
  const isHosted = domains.some((domain) => address?.endsWith(withAsciiDomain(`@${domain}`)));
  return { subject: sub, email: address, isPersonal: issuer.hostname === GOOGLE_HOST && !isHosted };
}
