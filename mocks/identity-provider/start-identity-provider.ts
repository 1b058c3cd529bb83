import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  type MutableRedirectUri,
  type MutableToken,
  OAuth2Issuer,
  OAuth2Service,
  type TokenRequestIncomingMessage,
} from 'oauth2-mock-server';
import { type Account, chooserPage } from './chooser-page.ts';

export interface IdentityProvider {
  url: string;
  /** Laid over the claims of every token, to play a provider that misbehaves. */
  claims: Record<string, unknown>;
  close(): Promise<void>;
}

/** An OpenID Connect provider that signs in whoever is chosen. Port 0 takes any free one. */
export async function startIdentityProvider(
  accounts: readonly Account[],
  { port = 0 } = {},
): Promise<IdentityProvider> {
  const issuer = new OAuth2Issuer();
  await issuer.keys.generate('RS256');
  const service = new OAuth2Service(issuer);
  const addressOf = (request: IncomingMessage): URL => new URL(request.url ?? '/', issuer.url);

  const server = createServer((request, response) => {
    const address = addressOf(request);
    if (address.pathname !== '/authorize' || address.searchParams.has('login_hint'))
      service.requestHandler(request, response);
    else
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(chooserPage(address, accounts).text);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  issuer.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const provider: IdentityProvider = {
    url: issuer.url,
    claims: {},
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  const emailOfCode = new Map<string | null | undefined, string | null>();
  service.on('beforeAuthorizeRedirect', ({ url }: MutableRedirectUri, request: IncomingMessage) => {
    emailOfCode.set(url.searchParams.get('code'), addressOf(request).searchParams.get('login_hint'));
  });
  service.on('beforeTokenSigning', ({ payload }: MutableToken, { body }: TokenRequestIncomingMessage) => {
    const email = emailOfCode.get(body.code);
    const { name, groups = [] } = accounts.find((account) => account.email === email) ?? {};
    Object.assign(payload, { sub: `mock-${email}`, email, email_verified: true, name, groups }, provider.claims);
  });
  return provider;
}
