import type { FastifyInstance } from 'fastify';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import type { GoogleFailure } from '../../../core/reference/identity/google-failures.ts';
import { isLocalPath } from '../../../core/reference/identity/landing.ts';
import { GOOGLE_SIGN_IN_PATH } from '../../../core/reference/session/operations.ts';
import type { Exchange } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { seal, unseal } from '../../foundation/platform/secrets.ts';
import { connectToGoogle, type GoogleAccount, newProofs, type Proofs } from './providers/google-client.ts';
import { cookieOptions } from './sessions.ts';
import type { UserRow } from './sign-in-tokens.ts';
import { passFirstFactor } from './sign-in.ts';

const TRIP_COOKIE = 'google-sign-in';
const TRIP_MINUTES = 10;

/** Sealed in a cookie while the browser is away, so that any instance can finish the sign-in. */
interface Trip extends Proofs {
  return_to?: string;
  expires_at: string;
}

function pageUrl(
  ctx: Context,
  path: string,
  query: { failure?: GoogleFailure; state?: string; return_to?: string },
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${ctx.env.PUBLIC_URL}${path}?${new URLSearchParams(given)}`;
}

/** Only invited users get in. The first Google account to sign in with an address keeps it. */
async function claimUser(ctx: Context, { subject, email }: GoogleAccount): Promise<UserRow | undefined> {
  if (!email) return undefined;
  return ctx.db
    .updateTable('users')
    .set({ google_subject: subject })
    .where('email', '=', email)
    .where('is_disabled', '=', false)
    .where((eb) => eb('google_subject', 'is', null).or('google_subject', '=', subject))
    .returningAll()
    .executeTakeFirst();
}

async function leave(ctx: Context, { reply }: Exchange, query: URLSearchParams): Promise<string> {
  const wanted = query.get('return_to') ?? '';
  const trip: Trip = {
    ...newProofs(),
    return_to: isLocalPath(wanted) ? wanted : undefined,
    expires_at: addMinutes(ctx.now(), TRIP_MINUTES),
  };
  const url = await (await connectToGoogle(ctx.env)).authorisationUrl(trip);
  void reply.setCookie(TRIP_COOKIE, seal(ctx.env, JSON.stringify(trip)), {
    ...cookieOptions(ctx),
    path: GOOGLE_SIGN_IN_PATH,
  });
  return url;
}

async function comeBack(ctx: Context, { request, reply }: Exchange, query: URLSearchParams): Promise<string> {
  void reply.clearCookie(TRIP_COOKIE, { ...cookieOptions(ctx), path: GOOGLE_SIGN_IN_PATH });
  const sealed = request.cookies[TRIP_COOKIE];
  const trip = sealed ? (JSON.parse(unseal(ctx.env, sealed)) as Trip) : undefined;
  if (!trip || trip.expires_at <= ctx.now()) return pageUrl(ctx, '/login', { failure: 'invalid' });
  const { return_to, state } = trip;
  if (query.has('error')) return pageUrl(ctx, '/login', { failure: 'declined', return_to });

  const account = await (await connectToGoogle(ctx.env)).redeem(`?${query}`, trip);
  if (account.isPersonal) return pageUrl(ctx, '/login', { failure: 'personal', return_to });
  const user = await claimUser(ctx, account);
  if (!user) return pageUrl(ctx, '/login', { failure: 'unknown', return_to });
  const outcome = await passFirstFactor(ctx, user, 'Google', reply);
  if (outcome.status === 'signed_in') return pageUrl(ctx, '/profile', { state, return_to });
  return `${pageUrl(ctx, '/login', { return_to })}#${new URLSearchParams(outcome)}`;
}

export function registerGoogleSignIn(app: FastifyInstance, ctx: Context): void {
  app.get(GOOGLE_SIGN_IN_PATH, async (request, reply) => {
    const query = new URL(request.url, ctx.env.PUBLIC_URL).searchParams;
    const isReturning = query.has('code') || query.has('error');
    const url = await (isReturning ? comeBack : leave)(ctx, { request, reply }, query).catch((error: unknown) => {
      // Only the message, since the error's cause may hold the provider's tokens.
      request.log.warn({ cause: messageOf(error) }, 'A sign-in with Google failed.');
      return pageUrl(ctx, '/login', { failure: isReturning ? 'invalid' : 'unavailable' });
    });
    return reply.header('cache-control', 'no-store').redirect(url);
  });
}
