import type { SignInFailure } from '../../../../core/reference/identity/providers/failures.ts';
import { GOOGLE_SIGN_IN_PATH } from '../../../../core/reference/session/operations.ts';
import { hostEntry } from '../../../foundation/http/deployments.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { requiredProvider } from '../company-provider.ts';
import type { UserRow } from '../sign-in-tokens.ts';
import { accountOf, type GoogleAccount } from './google-account.ts';
import { connectToIssuer } from './oidc-client.ts';
import type { Connection, SignInRoute } from './round-trip.ts';

/** Only invited users may sign in. The first Google account to sign in with an address is linked to its user. */
async function admit(ctx: Context, { subject, email, isPersonal }: GoogleAccount): Promise<UserRow | SignInFailure> {
  if (isPersonal) return 'personal';
  if (!email) return 'unknown';
  const user = await ctx.db
    .updateTable('users')
    .set({ google_subject: subject })
    .where('email', '=', email)
    .where('is_disabled', '=', false)
    .where((eb) => eb('google_subject', 'is', null).or('google_subject', '=', subject))
    .returningAll()
    .executeTakeFirst();
  if (await requiredProvider(ctx, email, user?.id)) return 'company_required';
  return user ?? 'unknown';
}

async function connect(ctx: Context): Promise<Connection> {
  const { env } = ctx;
  const entry = hostEntry(env, new URL(env.PUBLIC_URL).host);
  const clientId = entry?.google_client_id ?? env.GOOGLE_CLIENT_ID;
  if (!clientId || !env.GOOGLE_CLIENT_SECRET) throw new Error('GOOGLE_CLIENT_ID or GOOGLE_CLIENT_SECRET is not set.');
  const issuer = new URL(env.GOOGLE_ISSUER);
  const client = await connectToIssuer({
    issuer,
    clientId,
    clientSecret: env.GOOGLE_CLIENT_SECRET,
    redirectUrl: (entry?.endpoint ?? env.PUBLIC_URL) + GOOGLE_SIGN_IN_PATH,
    parameters: { scope: 'openid email', prompt: 'select_account' },
  });
  return { name: 'Google', client, admit: (claims) => admit(ctx, accountOf(issuer, claims)) };
}

export const googleSignIn: SignInRoute = {
  path: GOOGLE_SIGN_IN_PATH,
  cookie: 'google-sign-in',
  failures: { unavailable: 'unavailable', declined: 'declined', invalid: 'invalid' },
  connect,
};
