import type { FastifyReply } from 'fastify';
import { addMinutes } from '../../core/time/dates.ts';
import type { Context } from '../platform/context.ts';
import { newToken, sha256 } from '../platform/secrets.ts';

export const SESSION_COOKIE = 'token';
const SESSION_MINUTES = 12 * 60;

/** Gives the token. The site keeps it in a cookie; a framed page keeps it in memory and sends it as a bearer token. */
export async function startSession(ctx: Context, userId: string): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('sessions')
    .values({
      token_hash: sha256(token),
      user_id: userId,
      created_at: ctx.now(),
      expires_at: addMinutes(ctx.now(), SESSION_MINUTES),
    })
    .execute();
  return token;
}

export async function endSession(ctx: Context, token: string): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('token_hash', '=', sha256(token)).execute();
}

export function setSessionCookie(ctx: Context, reply: FastifyReply, token: string): void {
  const secure = ctx.env.PUBLIC_URL.startsWith('https:');
  void reply.setCookie(SESSION_COOKIE, token, { path: '/', httpOnly: true, sameSite: 'lax', secure });
}
