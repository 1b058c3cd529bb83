import { AppError, invalidField, changedSinceLoaded } from '../../../core/foundation/api/errors.ts';
import { describeGrant } from '../../../core/reference/identity/describe-grant.ts';
import {
  userEdited,
  userAddedByConfig,
  userInvited,
  userRolesChanged,
} from '../../../core/reference/identity/events.ts';
import {
  type Grant,
  inviteUser,
  updateUser,
  type UserFields,
} from '../../../core/reference/identity/user-operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { endDelegationsOf } from './delegations.ts';
import { replaceGrants } from './grants.ts';
import { mailWayIn } from './password-mail.ts';
import { assignedAccounts } from './read-users.ts';
import { endSessionsOf } from './sessions.ts';
import {
  checkUserFields,
  hasRootAdmin,
  isRootAdmin,
  lockUser,
  type ManagedUser,
  requireAnotherRootAdmin,
} from './user-guards.ts';

/** Says whether anything changed. */
export async function changeRoles(
  ctx: Context,
  userId: string,
  before: readonly Grant[],
  after: readonly Grant[],
): Promise<boolean> {
  // The id is part of what is compared, since two accounts may share a name.
  const missingFrom = (others: readonly Grant[]) => (grant: Grant) =>
    !others.some((other) => describeGrant(other, []) === describeGrant(grant, []));
  const [granted, removed] = [after.filter(missingFrom(before)), before.filter(missingFrom(after))];
  if (granted.length + removed.length === 0) return false;
  if (userId === ctx.actor?.id && !isRootAdmin(ctx)) {
    throw new AppError('FORBIDDEN', 'You may not change your own roles. Ask another user admin.');
  }
  if (hasRootAdmin(before) && !hasRootAdmin(after)) await requireAnotherRootAdmin(ctx, userId);
  await replaceGrants(ctx, userId, after);
  const accounts = await assignedAccounts(ctx, [...granted, ...removed]);
  const inWords = (grant: Grant): string => describeGrant(grant, accounts);
  await record(ctx, userRolesChanged, userId, { granted: granted.map(inWords), removed: removed.map(inWords) });
  return true;
}

function describeChanges(before: ManagedUser, after: Omit<UserFields, 'roles'>): string[] {
  return [
    before.name !== after.name && `the name to ${after.name}`,
    before.id_provider !== after.id_provider &&
      `sign-in to ${after.id_provider === 'Google' ? 'Google' : 'a password'}`,
    before.partner_account_id !== after.partner_account_id &&
      (after.partner_account_id ? 'the partner account' : 'the user to staff'),
    before.mfa_required !== after.mfa_required && `passcodes to ${after.mfa_required ? 'required' : 'optional'}`,
  ].filter((change) => change !== false);
}

export const inviteUserHandler = implement(inviteUser, (ctx, input) =>
  inTransaction(ctx, async (ctx) => {
    await checkUserFields(ctx, input);
    const { roles, ...fields } = input;
    const user = await ctx.db
      .insertInto('users')
      .values({ ...fields, created_at: ctx.now() })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(() => invalidField('email', 'There is a user with this address already.'));
    await record(ctx, userInvited, user.id, undefined);
    await changeRoles(ctx, user.id, [], roles);
    await mailWayIn(ctx, user);
    return user;
  }),
);

export const updateUserHandler = implement(updateUser, (ctx, { id, version, ...input }) =>
  inTransaction(ctx, async (ctx) => {
    const before = await lockUser(ctx, 'id', id);
    if (before.version !== version) throw changedSinceLoaded('This user');
    await checkUserFields(ctx, input);
    const { roles, ...fields } = input;
    const switchesProvider = fields.id_provider !== before.id_provider;
    const after = await ctx.db
      .updateTable('users')
      .set({ ...fields, version: version + 1, ...(switchesProvider && { password_hash: null, google_subject: null }) })
      .where('id', '=', before.id)
      .returningAll()
      .executeTakeFirstOrThrow();

    const mustEnrol = after.mfa_required && !before.mfa_required && !after.passcode_secret;
    if (switchesProvider || mustEnrol) await endSessionsOf(ctx, before.id);
    const isWaiting = switchesProvider || (mustEnrol && !after.password_hash && !after.last_sign_in_at);
    if (isWaiting && !after.is_disabled) await mailWayIn(ctx, after);
    if (after.partner_account_id !== null)
      await endDelegationsOf(ctx, before.id, `${after.name} is now a partner's user`);
    const changes = describeChanges(before, fields);
    if (changes.length > 0) await record(ctx, userEdited, before.id, { changes });
    await changeRoles(ctx, before.id, before.roles, roles);
    return null;
  }),
);

/** Adds someone whom applied configuration names. They can do nothing until a user admin enables them. */
export async function addDisabledUser(ctx: Context, person: { email: string; name: string }): Promise<void> {
  const { id } = await ctx.db
    .insertInto('users')
    .values({ ...person, is_disabled: true, created_at: ctx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await record(ctx, userAddedByConfig, id, undefined);
}
