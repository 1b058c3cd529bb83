import type { FastifyRequest } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { EXPECTED_USER_HEADER } from '../../../core/foundation/host/deployment.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { loadActor } from './load-actor.ts';
import { SESSION_COOKIE } from './sessions.ts';

export const API_TOKEN_PREFIX = 'headroom_pat_';

export function sessionEnded(): AppError {
  return new AppError('SESSION_EXPIRED', 'Your session has ended. Please sign in again.');
}

export function bearerTokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function tokenOf(request: FastifyRequest): string | undefined {
  return bearerTokenOf(request) ?? request.cookies[SESSION_COOKIE];
}

/** Never from the cookie, so a request without an Authorization header always has a real session. */
function usesApiToken(request: FastifyRequest): boolean {
  return bearerTokenOf(request)?.startsWith(API_TOKEN_PREFIX) ?? false;
}

/** The key of the request's row in `sessions`, if it has one. */
export function sessionKeyOf(request: FastifyRequest): string {
  return sha256(tokenOf(request) ?? '');
}

async function actorOfSession(ctx: Context, token: string): Promise<Actor | null> {
  const session = await ctx.db
    .selectFrom('sessions')
    .select(['user_id', 'impersonator_id'])
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', ctx.now())
    .executeTakeFirst();
  if (!session?.impersonator_id) return session ? loadActor(ctx, session.user_id) : null;
  const admin = await loadActor(ctx, session.impersonator_id);
  if (!admin || !can(admin, 'impersonate')) return null;
  return loadActor(ctx, session.user_id, { id: admin.id, name: admin.name, email: admin.email });
}

async function actorOfApiToken(ctx: Context, token: string): Promise<Actor | null> {
  const found = await ctx.db
    .selectFrom('api_tokens')
    .select(['id', 'user_id', 'last_used_at'])
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', ctx.now())
    .executeTakeFirst();
  if (!found) return null;
  if ((found.last_used_at ?? '') < addMinutes(ctx.now(), -1)) {
    await ctx.db.updateTable('api_tokens').set({ last_used_at: ctx.now() }).where('id', '=', found.id).execute();
  }
  return loadActor(ctx, found.user_id);
}

export async function authenticate(ctx: Context, request: FastifyRequest): Promise<Actor | null> {
  const token = tokenOf(request);
  if (!token) return null;
  const actor = await (usesApiToken(request) ? actorOfApiToken : actorOfSession)(ctx, token);
  const expected = request.headers[EXPECTED_USER_HEADER];
  return expected === undefined || expected === actor?.id ? actor : null;
}

/** Credentials are changed only by their owner in person: not by an impersonator, and not with an API token. */
export function requireOwnSession({ actor }: Context, request: FastifyRequest): Actor {
  if (!actor) throw sessionEnded();
  if (actor.impersonator) throw new AppError('FORBIDDEN', 'This cannot be done while acting as someone else.');
  if (usesApiToken(request)) {
    throw new AppError('FORBIDDEN', 'This cannot be done with an API token. Sign in to do it.');
  }
  return actor;
}
