import type { FastifyReply } from 'fastify';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import { userActivated } from '../../../core/reference/identity/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { newToken, sha256 } from '../../foundation/platform/secrets.ts';
import { accessVersion } from './access-version.ts';
import { userIsActive } from './active-users.ts';
import { loadActor } from './load-actor.ts';

export const SESSION_COOKIE = 'token';
const SESSION_MINUTES = 12 * 60;

/** A user who has no password accepts their invitation by signing in. */
async function noteSignIn(ctx: Context, userId: string): Promise<void> {
  const wasActive = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where(userIsActive)
    .execute();
  await ctx.db.updateTable('users').set({ last_sign_in_at: ctx.now() }).where('id', '=', userId).execute();
  if (wasActive.length === 0) await record(ctx, userActivated, userId, undefined);
}

/** Gives the token. The site keeps it in a cookie; a framed page keeps it in memory and sends it as a bearer token. */
export async function startSession(ctx: Context, userId: string): Promise<string> {
  const token = newToken();
  const actor = await loadActor(ctx, userId);
  await inTransaction({ ...ctx, actor }, (ctx) => noteSignIn(ctx, userId));
  await ctx.db
    .insertInto('sessions')
    .values({
      token_hash: sha256(token),
      user_id: userId,
      access_version: actor && (await accessVersion(ctx, actor)),
      created_at: ctx.now(),
      expires_at: addMinutes(ctx.now(), SESSION_MINUTES),
    })
    .execute();
  return token;
}

export async function endSession(ctx: Context, token: string): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('token_hash', '=', sha256(token)).execute();
}

/**
 * Ends the user's sessions, those in which they act as another, and any sign-in or mailed link under way.
 * The sessions' rows stay for a while, so that an open page can learn that its user was disabled.
 */
export async function endSessionsOf(ctx: Context, userId: string): Promise<void> {
  await ctx.db
    .updateTable('sessions')
    // A minute early, since another instance's clock may be behind.
    .set({ expires_at: addMinutes(ctx.now(), -1) })
    .where((eb) => eb.or([eb('user_id', '=', userId), eb('impersonator_id', '=', userId)]))
    .execute();
  await ctx.db.deleteFrom('sign_in_tokens').where('user_id', '=', userId).execute();
}

export function cookieOptions(ctx: Context): { path: string; httpOnly: true; sameSite: 'lax'; secure: boolean } {
  return { path: '/', httpOnly: true, sameSite: 'lax', secure: ctx.env.PUBLIC_URL.startsWith('https:') };
}

export function setSessionCookie(ctx: Context, reply: FastifyReply, token: string): void {
  void reply.setCookie(SESSION_COOKIE, token, cookieOptions(ctx));
}
