import { MAX_NAME_LENGTH, userEmailSchema } from '../../../../core/foundation/api/schemas.ts';
import { withAsciiDomain } from '../../../../core/foundation/text/email-addresses.ts';
import { userProvisioned } from '../../../../core/reference/identity/providers/events.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { domainOf } from '../company-provider.ts';
import { loadGrants } from '../grants.ts';
import type { UserRow } from '../sign-in-tokens.ts';
import { hasRootAdmin } from '../user-guards.ts';
import type { Provider } from './tables.ts';

/**
 * The first candidate that is an address in one of the provider's domains. An address that would need normalising is
 * skipped, because it could be made to match someone else's.
 */
export function addressIn({ domains }: Provider, candidates: readonly unknown[]): string | undefined {
  return candidates
    .flatMap((candidate) => (typeof candidate === 'string' ? withAsciiDomain(candidate) : []))
    .find((email) => userEmailSchema.safeParse(email).data === email && domains.includes(domainOf(email)));
}

export function findUserByEmail(ctx: Context, email: string): Promise<UserRow | undefined> {
  return ctx.db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** Otherwise an IT admin could become a root admin, through a provider of their own making. */
export async function isOutOfReach(ctx: Context, provider: Provider, userId: string): Promise<boolean> {
  return !provider.admits_root_admins && hasRootAdmin((await loadGrants(ctx, [userId])).map(({ grant }) => grant));
}

/** The user gets no password and no invitation. */
export async function addUser(ctx: Context, provider: Provider, email: string, name: string): Promise<UserRow> {
  const user = await ctx.db
    .insertInto('users')
    .values({ email, name: name.slice(0, MAX_NAME_LENGTH), created_at: ctx.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
  await record(ctx, userProvisioned, user.id, { provider: provider.name, changes: ['added the user'] });
  return user;
}
