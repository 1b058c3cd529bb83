import { sql } from 'kysely';
import type { Context } from '../../foundation/platform/context.ts';

export const domainOf = (email: string): string => email.slice(email.lastIndexOf('@') + 1);

// Root admins are never required to use a provider, so that they can sign in and repair one that fails.
const isRootAdmin = sql`exists (select from user_roles where user_id = users.id and role = 'ROOT_ADMIN')`;

/**
 * An expression on the table `users`: the name of the provider that the user has in place of a password. That is the
 * one that their domain requires, or else one that added them.
 */
export const companyProviderName = sql<string | null>`(
  select provider.name from sign_in_providers provider
  where provider.is_enabled and split_part(users.email, '@', -1) = any(provider.domains) and not ${isRootAdmin}
    and (provider.is_required or (users.id_provider = 'Local' and users.password_hash is null
      and exists (select from provider_users where provider_id = provider.id and user_id = users.id))))`;

export async function companyProviderOf(ctx: Context, userId: string): Promise<string | null> {
  const query = ctx.db.selectFrom('users').select(companyProviderName.as('name')).where('id', '=', userId);
  return (await query.executeTakeFirstOrThrow()).name;
}

/** The name of the provider that the address's domain must use. Pass the user once they have proved who they are. */
export async function requiredProvider(ctx: Context, email: string, userId?: string): Promise<string | undefined> {
  const { rows } = await sql<{ name: string }>`
    select name from sign_in_providers
    where is_enabled and is_required and ${domainOf(email)} = any(domains)
      and not exists (select from users where id = ${userId ?? null} and ${isRootAdmin})`.execute(ctx.db);
  return rows[0]?.name;
}
