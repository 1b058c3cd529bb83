import { sql } from 'kysely';
import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { REGIONS, type Role, ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import type { Grant, UserFields } from '../../../core/reference/identity/user-operations.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { userIsActive } from './active-users.ts';
import { loadGrants } from './grants.ts';
import { assignedAccounts } from './read-users.ts';
import type { UserRow } from './sign-in-tokens.ts';

const PARTNER_ROLES: Role[] = ['SALES_USER', 'SES'];

export type ManagedUser = UserRow & { roles: Grant[] };

export const hasRootAdmin = (roles: readonly Grant[]): boolean => roles.some(({ value }) => value === 'ROOT_ADMIN');

/** In their own right: a delegated root admin could otherwise keep the role for good. */
export const isRootAdmin = ({ actor }: Context): boolean => actor?.own_role_ids.includes('ROOT_ADMIN') ?? false;

/** Serialises changes to users, so that two root admins cannot remove each other at once. */
export async function lockUsers(ctx: Context): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('users'))`.execute(ctx.db);
}

export async function lockUser(ctx: UserContext, key: 'id' | 'email', value: string): Promise<ManagedUser> {
  await lockUsers(ctx);
  const user = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where(key, '=', value)
    .executeTakeFirstOrThrow(() => notFound('user'));
  const roles = (await loadGrants(ctx, [user.id])).map(({ grant }) => grant);
  if (hasRootAdmin(roles) && !isRootAdmin(ctx))
    throw new AppError('FORBIDDEN', 'Only a root admin may change a root admin.');
  return { ...user, roles };
}

/** One who has only been invited does not count, since the invitation may never be taken up. */
export async function requireAnotherRootAdmin(ctx: Context, userId: string): Promise<void> {
  await ctx.db
    .selectFrom('users')
    .innerJoin('user_roles', 'user_id', 'users.id')
    .select('id')
    .where('role', '=', 'ROOT_ADMIN')
    .where('id', '<>', userId)
    .where(userIsActive)
    .executeTakeFirstOrThrow(
      () => new AppError('REFUSED', 'This is the last root admin. Make someone else a root admin first.'),
    );
}

function faultOf(grant: Grant, all: readonly Grant[], accountIds: readonly string[]): string | undefined {
  const { value, assignment, assignment_value } = grant;
  if (all.find((other) => other.value === value && other.assignment === assignment) !== grant) return 'is listed twice';
  if (assignment === null) return assignment_value.length > 0 ? 'has values but no kind of assignment' : undefined;
  const kind = assignment.toLowerCase();
  if (assignment_value.length === 0) return `needs at least one ${kind}`;
  const known: readonly string[] = assignment === 'REGION' ? REGIONS : accountIds;
  const unknown = assignment_value.find((name) => !known.includes(name));
  return unknown && `names an unknown ${kind}, ${unknown}`;
}

export async function checkUserFields(
  ctx: UserContext,
  { roles, partner_account_id }: Pick<UserFields, 'roles' | 'partner_account_id'>,
): Promise<void> {
  if (hasRootAdmin(roles) && !isRootAdmin(ctx))
    throw new AppError('FORBIDDEN', 'Only a root admin may grant root admin.');
  const accountIds = (await assignedAccounts(ctx, roles)).map(({ value }) => value);
  for (const grant of roles) {
    const fault = faultOf(grant, roles, accountIds);
    if (fault) throw invalidField('roles', `${ROLE_LABELS[grant.value]} ${fault}.`);
  }
  if (partner_account_id === null) return;
  if (roles.some(({ value, assignment }) => assignment !== null || !PARTNER_ROLES.includes(value))) {
    throw invalidField('roles', "A partner's user can only be a sales user or a sales engineer, without assignments.");
  }
  await ctx.db
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', partner_account_id)
    .where('kind', '<>', 'CUSTOMER')
    .executeTakeFirstOrThrow(() => invalidField('partner_account_id', 'Choose a reseller or a distributor.'));
}
