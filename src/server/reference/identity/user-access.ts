import { AppError } from '../../../core/foundation/api/errors.ts';
import {
  passcodeDisabled,
  passwordLinkSent,
  userDisabled,
  userEnabled,
} from '../../../core/reference/identity/events.ts';
import { resetUserPasscode, sendPassword, setUserDisabled } from '../../../core/reference/identity/user-operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { requireOwnSession } from './authenticate.ts';
import { endDelegationsOf } from './delegations.ts';
import { loadGrants } from './grants.ts';
import { WITHOUT_PASSCODES } from './passcodes.ts';
import { mailWayIn } from './password-mail.ts';
import { endSessionsOf } from './sessions.ts';
import type { UserRow } from './sign-in-tokens.ts';
import { hasRootAdmin, lockUser, requireAnotherRootAdmin } from './user-guards.ts';

/** The caller holds the lock on users. */
export async function setDisabled(ctx: Context, user: UserRow, is_disabled: boolean): Promise<void> {
  if (user.is_disabled === is_disabled) return;
  if (is_disabled) {
    const roles = (await loadGrants(ctx, [user.id])).map(({ grant }) => grant);
    if (hasRootAdmin(roles)) await requireAnotherRootAdmin(ctx, user.id);
    if (user.id === ctx.actor?.id) throw new AppError('REFUSED', 'You may not disable yourself.');
    await endSessionsOf(ctx, user.id);
    await endDelegationsOf(ctx, user.id, `${user.name}'s account was disabled`);
    await ctx.db.deleteFrom('api_tokens').where('user_id', '=', user.id).execute();
    // Someone who comes back often has a new account with their provider.
    await ctx.db.updateTable('provider_users').set({ subject: null }).where('user_id', '=', user.id).execute();
  }
  await ctx.db.updateTable('users').set({ is_disabled }).where('id', '=', user.id).execute();
  await record(ctx, is_disabled ? userDisabled : userEnabled, user.id, undefined);
}

export const userAccessHandlers = [
  implement(setUserDisabled, (ctx, { id, is_disabled }) =>
    inTransaction(ctx, async (ctx) => {
      await setDisabled(ctx, await lockUser(ctx, 'id', id), is_disabled);
      return null;
    }),
  ),

  implement(sendPassword, (ctx, { email }) =>
    inTransaction(ctx, async (ctx) => {
      const user = await lockUser(ctx, 'email', email);
      if (user.is_disabled) throw new AppError('CONFLICT', 'This user is disabled. Enable them first.');
      await mailWayIn(ctx, user);
      await record(ctx, passwordLinkSent, user.id, undefined);
      return null;
    }),
  ),

  implement(resetUserPasscode, (ctx, { id }, { request }) =>
    inTransaction(ctx, async (ctx) => {
      requireOwnSession(ctx, request);
      const user = await lockUser(ctx, 'id', id);
      if (!user.passcode_secret) return null;
      await ctx.db.updateTable('users').set(WITHOUT_PASSCODES).where('id', '=', user.id).execute();
      await endSessionsOf(ctx, user.id);
      await record(ctx, passcodeDisabled, user.id, undefined);
      return null;
    }),
  ),
];
