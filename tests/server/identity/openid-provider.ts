import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';
import { afterAll } from 'vitest';
import { COMPANY_SIGN_IN_PATH } from '../../../src/core/reference/identity/providers/sign-in-options.ts';

export const CLIENT = { client_id: 'headroom', client_secret: 'a secret, with spaces & signs' };

/**
 * A real `oidc-provider`. Like Okta, it gives the address and the groups only as user information. With
 * `claimsInIdToken` it is like Entra ID, and puts them in the ID token.
 */
export async function startOpenIdProvider(appUrl: string, { claimsInIdToken = false } = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let account = { sub: '' };
  const provider = new Provider(issuer, {
    clients: [
      { ...CLIENT, redirect_uris: [appUrl + COMPANY_SIGN_IN_PATH], token_endpoint_auth_method: 'client_secret_post' },
    ],
    claims: {
      email: ['email', 'email_verified'],
      profile: ['name', 'preferred_username', 'groups', '_claim_names', '_claim_sources'],
    },
    conformIdTokenClaims: !claimsInIdToken,
    features: { devInteractions: { enabled: false }, userinfo: { enabled: !claimsInIdToken } },
    cookies: { keys: ['for tests'] },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: () => ({ accountId: account.sub, claims: () => account }),
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url!.startsWith('/interaction/')) return answer(request, response);
    const grant = new provider.Grant({ accountId: account.sub, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email profile');
    const outcome = { login: { accountId: account.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, outcome);
  });

  /** Follows the redirects as a new browser would, until they reach a screen of the app. */
  async function signIn(providerId: string, claims: Record<string, unknown>, alter = (_address: URL) => {}) {
    account = { sub: `id-${String(claims.email ?? claims.preferred_username)}`, ...claims };
    const cookies = new Map<string, string>();
    let address = new URL(`${appUrl}${COMPANY_SIGN_IN_PATH}?provider=${providerId}`);
    while (!['/login', '/profile'].includes(address.pathname)) {
      alter(address);
      const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const response = await fetch(address, { redirect: 'manual', headers: { cookie } });
      for (const line of response.headers.getSetCookie())
        cookies.set(...(/^([^=]+)=([^;]*)/.exec(line)!.slice(1) as [string, string]));
      if (!response.headers.has('location')) throw new Error(`${address.href} answered: ${await response.text()}`);
      address = new URL(response.headers.get('location')!, address);
    }
    return { page: address, failure: address.searchParams.get('failure'), token: cookies.get('token') };
  }
  return { issuer, signIn };
}
