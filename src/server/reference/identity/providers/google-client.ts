import * as oidc from 'openid-client';
import { withAsciiDomain } from '../../../../core/foundation/text/email-addresses.ts';
import { GOOGLE_SIGN_IN_PATH } from '../../../../core/reference/session/operations.ts';
import { hostEntry } from '../../../foundation/http/deployments.ts';
import type { Environment } from '../../../foundation/platform/environment.ts';
import { isLoopback } from '../../../foundation/platform/loopback.ts';

const TIMEOUT_SECONDS = 10;

/** What ties the provider's answer to the browser that asked. */
export interface Proofs {
  state: string;
  nonce: string;
  verifier: string;
}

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
export function accountOf(issuer: URL, claims: { sub: string; [claim: string]: unknown }): GoogleAccount {
  const { sub, email_verified, email, hd } = claims;
  const address = email_verified === true && typeof email === 'string' ? withAsciiDomain(email) : null;
  const domains = typeof hd === 'string' ? [...GMAIL_DOMAINS, hd] : GMAIL_DOMAINS;
  const isHosted = domains.some((domain) => address?.endsWith(withAsciiDomain(`@${domain}`)));
  return { subject: sub, email: address, isPersonal: issuer.hostname === GOOGLE_HOST && !isHosted };
}

export interface GoogleClient {
  authorisationUrl(proofs: Proofs): Promise<string>;
  /** Exchanges the code in the query that the provider sent the browser back with. */
  redeem(query: string, proofs: Proofs): Promise<GoogleAccount>;
}

export function newProofs(): Proofs {
  return { state: oidc.randomState(), nonce: oidc.randomNonce(), verifier: oidc.randomPKCECodeVerifier() };
}

export async function connectToGoogle(env: Environment): Promise<GoogleClient> {
  const entry = hostEntry(env, new URL(env.PUBLIC_URL).host);
  const clientId = entry?.google_client_id ?? env.GOOGLE_CLIENT_ID;
  if (!clientId || !env.GOOGLE_CLIENT_SECRET) throw new Error('GOOGLE_CLIENT_ID or GOOGLE_CLIENT_SECRET is not set.');
  const issuer = new URL(env.GOOGLE_ISSUER);
  const redirect_uri = (entry?.endpoint ?? env.PUBLIC_URL) + GOOGLE_SIGN_IN_PATH;
  const config = await oidc.discovery(issuer, clientId, env.GOOGLE_CLIENT_SECRET, undefined, {
    timeout: TIMEOUT_SECONDS,
    execute: [oidc.enableNonRepudiationChecks, ...(isLoopback(issuer.hostname) ? [oidc.allowInsecureRequests] : [])],
  });
  return {
    async authorisationUrl({ state, nonce, verifier }) {
      return oidc.buildAuthorizationUrl(config, {
        redirect_uri,
        scope: 'openid email',
        prompt: 'select_account',
        state,
        nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }).href;
    },
    async redeem(query, { state, nonce, verifier }) {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const claims = (await oidc.authorizationCodeGrant(config, new URL(query, redirect_uri), checks)).claims();
      if (!claims) throw new Error('The provider sent no ID token.');
      return accountOf(issuer, claims);
    },
  };
}
