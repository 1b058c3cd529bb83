import * as z from 'zod';
import { idSchema, nameSchema } from '../../../../core/foundation/api/schemas.ts';
import type { SignInFailure } from '../../../../core/reference/identity/providers/failures.ts';
import { COMPANY_SIGN_IN_PATH } from '../../../../core/reference/identity/providers/sign-in-options.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import type { UserRow } from '../sign-in-tokens.ts';
import { lockUsers } from '../user-guards.ts';
import type { Claims } from './oidc-client.ts';
import { connectToProvider } from './provider-client.ts';
import { addressIn, addUser, findUserByEmail, isOutOfReach } from './provider-users.ts';
import type { Connection, SignInRoute } from './round-trip.ts';
import { syncGroupRoles } from './sync-group-roles.ts';
import type { Provider } from './tables.ts';

/** Entra ID never says whether an address is verified, and for many users gives only their sign-in name. */
function addressOf(provider: Provider, claims: Claims): string | undefined {
  if (String(claims.email_verified) === 'false') return undefined;
  return addressIn(provider, [claims.email ?? claims.preferred_username]);
}

/** Entra ID sends a pointer in place of the groups of someone who is in more than 200. */
function omitsGroups({ groups_claim }: Provider, claims: Claims): boolean {
  const pointers = z.record(z.string(), z.unknown()).catch({}).parse(claims._claim_names);
  return !(groups_claim in claims) && groups_claim in pointers;
}

/** By the provider's lasting id, and the first time by address. */
async function findUser(ctx: Context, provider: Provider, claims: Claims): Promise<UserRow | SignInFailure> {
  const known = await ctx.db
    .selectFrom('users')
    .innerJoin('provider_users', 'user_id', 'users.id')
    .selectAll('users')
    .where('provider_id', '=', provider.id)
    .where('subject', '=', claims.sub)
    .executeTakeFirst();
  const email = known ? addressIn(provider, [known.email]) : addressOf(provider, claims);
  if (!email) return 'company_address';
  const user = known ?? (await findUserByEmail(ctx, email));
  if (user) return user;
  if (!provider.creates_users) return 'company_unknown';
  return addUser(ctx, provider, email, nameSchema.catch(email).parse(claims.name));
}

async function admit(ctx: Context, provider: Provider, claims: Claims): Promise<UserRow | SignInFailure> {
  if (omitsGroups(provider, claims) && !provider.scim_token_hash) return 'company_groups';
  await lockUsers(ctx);
  const user = await findUser(ctx, provider, claims);
  if (typeof user === 'string') return user;
  if (user.is_disabled) return 'company_unknown';
  if (await isOutOfReach(ctx, provider, user.id)) return 'company_root_admin';

  const claimed_groups = [claims[provider.groups_claim]].flat().filter((group) => typeof group === 'string');
  const link = { subject: claims.sub, claimed_groups };
  const linked = await ctx.db
    .insertInto('provider_users')
    .values({ provider_id: provider.id, user_id: user.id, ...link })
    .onConflict((conflict) =>
      conflict
        .columns(['provider_id', 'user_id'])
        .doUpdateSet(link)
        .where((eb) => eb('provider_users.subject', 'is', null).or('provider_users.subject', '=', claims.sub)),
    )
    .returning('user_id')
    .executeTakeFirst();
  // Another account of the provider had this address first.
  if (!linked) return 'company_unknown';
  await syncGroupRoles(ctx, provider.id, [user.id]);
  await ctx.db
    .updateTable('sign_in_providers')
    .set({ last_sign_in_at: ctx.now() })
    .where('id', '=', provider.id)
    .execute();
  return user;
}

async function connect(ctx: Context, providerId: string | null): Promise<Connection> {
  const provider = await ctx.db
    .selectFrom('sign_in_providers')
    .selectAll()
    .where('id', '=', idSchema.parse(providerId))
    .where('is_enabled', '=', true)
    .executeTakeFirstOrThrow(() => new Error('The provider was deleted or turned off.'));
  return {
    name: provider.name,
    client: await connectToProvider(ctx.env, provider),
    admit: (claims) => inTransaction(ctx, (ctx) => admit(ctx, provider, claims)),
  };
}

export const companySignIn: SignInRoute = {
  path: COMPANY_SIGN_IN_PATH,
  cookie: 'company-sign-in',
  failures: { unavailable: 'company_unavailable', declined: 'company_declined', invalid: 'company_invalid' },
  connect,
};
