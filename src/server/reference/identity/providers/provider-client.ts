import { COMPANY_SIGN_IN_PATH } from '../../../../core/reference/identity/providers/sign-in-options.ts';
import { hostEntry } from '../../../foundation/http/deployments.ts';
import type { Environment } from '../../../foundation/platform/environment.ts';
import { unseal } from '../../../foundation/platform/secrets.ts';
import { connectToIssuer, type OidcClient } from './oidc-client.ts';
import type { Provider } from './tables.ts';

/** Where the server is reached, which may differ from where the page is. */
export function serverUrl(env: Environment): string {
  return hostEntry(env, new URL(env.PUBLIC_URL).host)?.endpoint ?? env.PUBLIC_URL;
}

export function connectToProvider(env: Environment, provider: Provider): Promise<OidcClient> {
  return connectToIssuer({
    issuer: new URL(provider.issuer),
    clientId: provider.client_id,
    clientSecret: unseal(env, provider.client_secret),
    redirectUrl: serverUrl(env) + COMPANY_SIGN_IN_PATH,
    parameters: { scope: provider.scopes },
    // Okta gives groups only in the user information, and Entra ID only in the ID token.
    wantedClaims: ['email', provider.groups_claim],
  });
}
