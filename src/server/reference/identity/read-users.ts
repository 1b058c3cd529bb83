import { notFound } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { QUOTING_ROLES } from '../../../core/reference/identity/capabilities.ts';
import {
  findAssignableAccounts,
  getMyProfile,
  getUser,
  type Grant,
  listUsers,
  searchUsers,
  type User,
  type UserDetail,
} from '../../../core/reference/identity/user-operations.ts';
import { readableEntries } from '../../foundation/audit/readable-entries.ts';
import { holdsEveryWord, isFoundByEveryWord } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { companyProviderName } from './company-provider.ts';
import { loadDelegations } from './delegations.ts';
import { loadGrants } from './grants.ts';

const MAX_FOUND = 20;
const HISTORY_SHOWN = 200;

/** Every user by name, or the one with the address. */
export async function loadUsers(ctx: Context, email?: string): Promise<User[]> {
  const everyone = ctx.db
    .selectFrom('users')
    .leftJoin('accounts', 'accounts.id', 'users.partner_account_id')
    .selectAll('users')
    .select('accounts.name as partner_account_name')
    .select(companyProviderName.as('company_provider'))
    .orderBy('users.name');
  const rows = await (email === undefined ? everyone : everyone.where('email', '=', email)).execute();
  const grants = groupBy(
    await loadGrants(
      ctx,
      rows.map(({ id }) => id),
    ),
    ({ user_id }) => user_id,
  );
  return rows.map((row) => ({
    ...row,
    status: row.is_disabled ? 'Disabled' : row.password_hash || row.last_sign_in_at ? 'Active' : 'Invited',
    mfa_enabled: row.passcode_secret !== null,
    roles: grants.get(row.id)?.map(({ grant }) => grant) ?? [],
  }));
}

export async function assignedAccounts(ctx: Context, grants: readonly Grant[]): Promise<Option[]> {
  const ids = grants.filter(({ assignment }) => assignment === 'ACCOUNT').flatMap((grant) => grant.assignment_value);
  return ctx.db
    .selectFrom('accounts')
    .select(['id as value', 'name as label'])
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .execute();
}

async function loadUserDetail(ctx: UserContext, email: string, moreRoles: readonly Grant[] = []): Promise<UserDetail> {
  const [user] = await loadUsers(ctx, email);
  if (!user) throw notFound('user');
  const history = readableEntries(ctx).where('subject', '=', 'user').where('subject_id', '=', user.id);
  return {
    user,
    accounts: await assignedAccounts(ctx, [...user.roles, ...moreRoles]),
    delegations: await loadDelegations(ctx, user.id),
    history: await history.limit(HISTORY_SHOWN).execute(),
  };
}

export const userReadHandlers = [
  implement(listUsers, (ctx) => loadUsers(ctx)),
  implement(getUser, (ctx, { email }) => loadUserDetail(ctx, email)),
  implement(getMyProfile, (ctx) => loadUserDetail(ctx, ctx.actor.email, ctx.actor.roles)),

  implement(searchUsers, (ctx, { text, owners_only }) =>
    ctx.db
      .selectFrom('users')
      .select(['id', 'name', 'email'])
      .where('is_disabled', '=', false)
      .where('partner_account_id', 'is', null)
      .where(holdsEveryWord(text, ['name', 'email']))
      .$if(owners_only, (query) =>
        query.where('id', 'in', ctx.db.selectFrom('user_roles').select('user_id').where('role', 'in', QUOTING_ROLES)),
      )
      .orderBy('name')
      .limit(MAX_FOUND)
      .execute(),
  ),

  implement(findAssignableAccounts, (ctx, { text, partners_only }) =>
    ctx.db
      .selectFrom('accounts')
      .select(['id as value', 'name as label'])
      .where(isFoundByEveryWord('accounts', text))
      .$if(partners_only, (query) => query.where('kind', '<>', 'CUSTOMER'))
      .orderBy('name')
      .limit(MAX_FOUND)
      .execute(),
  ),
];
