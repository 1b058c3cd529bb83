import { menusFor } from '../../../core/reference/identity/menus.ts';
import { mergeRoles } from '../../../core/reference/identity/merge-roles.ts';
import type { SessionUser } from '../../../core/reference/identity/user.ts';
import { getMe, introspect, logout, logoutByGateway } from '../../../core/reference/session/operations.ts';
import {
  getIsDisabled,
  getIsReloadRequired,
  resetUserReload,
} from '../../../core/reference/session/poll-operations.ts';
import { settingEntries } from '../../../core/reference/settings/app-settings.ts';
import { type Exchange, implement } from '../../foundation/http/handler.ts';
import { type Context, today, type UserContext } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';
import { accessVersion } from './access-version.ts';
import { sessionKeyOf, tokenOf } from './authenticate.ts';
import { companyProviderOf } from './company-provider.ts';
import { loadGrants } from './grants.ts';
import { cookieOptions, endSession, SESSION_COOKIE } from './sessions.ts';

async function describeActor(ctx: UserContext): Promise<SessionUser> {
  const { actor } = ctx;
  const user = await ctx.db.selectFrom('users').selectAll().where('id', '=', actor.id).executeTakeFirstOrThrow();
  const lending = await ctx.db
    .selectFrom('delegations')
    .select('id')
    .where('delegator_id', '=', actor.id)
    .where('ended_at', 'is', null)
    .where('ends_on', '>=', today(ctx))
    .executeTakeFirst();
  const lent = await loadGrants(
    ctx,
    actor.delegators.map(({ id }) => id),
  );
  return {
    ...actor,
    is_delegated_to_me: actor.delegators.length > 0,
    has_delegation: lending !== undefined,
    delegated_roles: mergeRoles(
      [],
      lent.map(({ grant }) => ({ ...grant, is_deligated_role: true })),
    ),
    company_provider: await companyProviderOf(ctx, actor.id),
    mfa_enabled: user.passcode_secret !== null,
    mfa_required: user.mfa_required,
    recovery_codes_left: user.recovery_code_hashes.length,
  };
}

async function signOut(ctx: Context, _input: unknown, { request, reply }: Exchange): Promise<null> {
  const token = tokenOf(request);
  if (token) await endSession(ctx, token);
  void reply.clearCookie(SESSION_COOKIE, cookieOptions(ctx));
  return null;
}

export const sessionHandlers = [
  implement(introspect, async (ctx) => ({
    user: await describeActor(ctx),
    menus: menusFor(ctx.actor),
    app_settings: settingEntries(await loadAppSettings(ctx)),
    access_version: await accessVersion(ctx, ctx.actor),
  })),
  implement(getMe, describeActor),
  implement(logout, signOut),
  implement(logoutByGateway, signOut),

  implement(getIsReloadRequired, async (ctx, { access_version }, { request }) => {
    const session = ctx.db
      .selectFrom('sessions')
      .select('access_version')
      .where('token_hash', '=', sessionKeyOf(request));
    const held = access_version ?? (await session.executeTakeFirst())?.access_version;
    return { reload_required: held != null && held !== (await accessVersion(ctx, ctx.actor)) };
  }),

  implement(resetUserReload, async (ctx, _input, { request }) => {
    await ctx.db
      .updateTable('sessions')
      .set({ access_version: await accessVersion(ctx, ctx.actor) })
      .where('token_hash', '=', sessionKeyOf(request))
      .execute();
    return null;
  }),

  implement(getIsDisabled, async (ctx, _input, { request }) => {
    const user = await ctx.db
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .select('is_disabled')
      .where('token_hash', '=', sessionKeyOf(request))
      .executeTakeFirst();
    return user ?? { is_disabled: false };
  }),
];
