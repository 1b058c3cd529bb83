import * as oidc from 'openid-client';
import { isLoopback } from '../../../foundation/platform/loopback.ts';

const TIMEOUT_SECONDS = 10;

/** What ties the provider's answer to the browser that asked. */
export interface Proofs {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Claims {
  sub: string;
  [claim: string]: unknown;
}

export interface OidcSettings {
  issuer: URL;
  clientId: string;
  clientSecret: string;
  redirectUrl: string;
  /** The scope, and whatever else the authorisation request carries. */
  parameters: Record<string, string>;
  /** When the ID token lacks one of these, the provider's user information is read too. */
  wantedClaims?: string[];
}

export interface OidcClient {
  authorisationUrl(proofs: Proofs): Promise<string>;
  /** Exchanges the code in the query that the provider sent the browser back with. */
  redeem(query: URLSearchParams, proofs: Proofs): Promise<Claims>;
}

export function newProofs(): Proofs {
  return { state: oidc.randomState(), nonce: oidc.randomNonce(), verifier: oidc.randomPKCECodeVerifier() };
}

export async function connectToIssuer(settings: OidcSettings): Promise<OidcClient> {
  const { issuer, clientId, clientSecret, redirectUrl, parameters, wantedClaims = [] } = settings;
  const config = await oidc.discovery(issuer, clientId, clientSecret, undefined, {
    timeout: TIMEOUT_SECONDS,
    execute: [oidc.enableNonRepudiationChecks, ...(isLoopback(issuer.hostname) ? [oidc.allowInsecureRequests] : [])],
  });
  return {
    async authorisationUrl({ state, nonce, verifier }) {
      return oidc.buildAuthorizationUrl(config, {
        ...parameters,
        redirect_uri: redirectUrl,
        state,
        nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }).href;
    },
    async redeem(query, { state, nonce, verifier }) {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await oidc.authorizationCodeGrant(config, new URL(`?${query}`, redirectUrl), checks);
      const claims = tokens.claims();
      if (!claims) throw new Error('The provider sent no ID token.');
      if (wantedClaims.every((name) => name in claims) || !config.serverMetadata().userinfo_endpoint) return claims;
      return { ...(await oidc.fetchUserInfo(config, tokens.access_token, claims.sub)), ...claims };
    },
  };
}
