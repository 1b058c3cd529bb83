import { AppError } from '../../core/api/errors.ts';
import { menusFor } from '../../core/identity/menus.ts';
import { introspect, login, logout } from '../../core/identity/session-operations.ts';
import { settingEntries } from '../../core/settings/app-settings.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';
import { tokenOf } from './authenticate.ts';
import { passwordMatches } from './passwords.ts';
import { endSession, SESSION_COOKIE, setSessionCookie, startSession } from './sessions.ts';

const loginHandler = implement(login, async (ctx, { email, password }, { reply }) => {
  const user = await ctx.db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
  if (!(await passwordMatches(user?.password_hash, password)) || !user || user.is_disabled) {
    throw new AppError('INVALID_CREDENTIALS', 'The email address or the password is wrong.');
  }
  setSessionCookie(ctx, reply, await startSession(ctx, user.id));
  return { status: 'signed_in' as const };
});

const introspectHandler = implement(introspect, async (ctx) => ({
  user: ctx.actor,
  menus: menusFor(ctx.actor),
  app_settings: settingEntries(await loadAppSettings(ctx)),
}));

const logoutHandler = implement(logout, async (ctx, _input, { request, reply }) => {
  const token = tokenOf(request);
  if (token) await endSession(ctx, token);
  void reply.clearCookie(SESSION_COOKIE, { path: '/' });
  return null;
});

export const identity: Feature = { handlers: [loginHandler, introspectHandler, logoutHandler] };
