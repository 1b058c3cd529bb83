import type { FastifyRequest } from 'fastify';
import type { Actor } from '../../core/identity/user.ts';
import type { Context } from '../platform/context.ts';
import { sha256 } from '../platform/secrets.ts';
import { loadActor } from './load-actor.ts';
import { SESSION_COOKIE } from './sessions.ts';

export function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? request.cookies[SESSION_COOKIE];
}

export async function authenticate(ctx: Context, request: FastifyRequest): Promise<Actor | null> {
  const token = tokenOf(request);
  if (!token) return null;
  const session = await ctx.db
    .selectFrom('sessions')
    .select('user_id')
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', ctx.now())
    .executeTakeFirst();
  return session ? loadActor(ctx, session.user_id) : null;
}
