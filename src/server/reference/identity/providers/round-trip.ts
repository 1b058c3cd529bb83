import type { FastifyInstance } from 'fastify';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { isLocalPath } from '../../../../core/reference/identity/landing.ts';
import type { SignInFailure } from '../../../../core/reference/identity/providers/failures.ts';
import type { Exchange } from '../../../foundation/http/handler.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { seal, unseal } from '../../../foundation/platform/secrets.ts';
import { cookieOptions } from '../sessions.ts';
import type { UserRow } from '../sign-in-tokens.ts';
import { passFirstFactor } from '../sign-in.ts';
import { type Claims, newProofs, type OidcClient, type Proofs } from './oidc-client.ts';

const TRIP_MINUTES = 10;

export interface Connection {
  /** As the user's history names it. */
  name: string;
  client: OidcClient;
  admit(claims: Claims): Promise<UserRow | SignInFailure>;
}

/** One address from which a browser leaves for a provider, and to which it comes back. */
export interface SignInRoute {
  path: string;
  cookie: string;
  failures: Record<'unavailable' | 'declined' | 'invalid', SignInFailure>;
  connect(ctx: Context, providerId: string | null): Promise<Connection>;
}

/** Sealed in a cookie while the browser is away, so that any instance can finish the sign-in. */
interface Trip extends Proofs {
  provider_id: string | null;
  return_to?: string;
  expires_at: string;
}

type Visit = Exchange & { query: URLSearchParams };

function pageUrl(
  ctx: Context,
  path: string,
  query: { failure?: SignInFailure; state?: string; return_to?: string },
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${ctx.env.PUBLIC_URL}${path}?${new URLSearchParams(given)}`;
}

async function leave(ctx: Context, route: SignInRoute, { reply, query }: Visit): Promise<string> {
  const wanted = query.get('return_to') ?? '';
  const trip: Trip = {
    ...newProofs(),
    provider_id: query.get('provider'),
    return_to: isLocalPath(wanted) ? wanted : undefined,
    expires_at: addMinutes(ctx.now(), TRIP_MINUTES),
  };
  const { client } = await route.connect(ctx, trip.provider_id);
  void reply.setCookie(route.cookie, seal(ctx.env, JSON.stringify(trip)), { ...cookieOptions(ctx), path: route.path });
  return client.authorisationUrl(trip);
}

async function comeBack(ctx: Context, route: SignInRoute, { request, reply, query }: Visit): Promise<string> {
  void reply.clearCookie(route.cookie, { ...cookieOptions(ctx), path: route.path });
  const sealed = request.cookies[route.cookie];
  const trip = sealed ? (JSON.parse(unseal(ctx.env, sealed)) as Trip) : undefined;
  if (!trip || trip.expires_at <= ctx.now()) return pageUrl(ctx, '/login', { failure: route.failures.invalid });
  const { return_to, state } = trip;
  if (query.has('error')) {
    request.log.info({ cause: query.get('error') }, 'A provider declined a sign-in.');
    return pageUrl(ctx, '/login', { failure: route.failures.declined, return_to });
  }

  const connection = await route.connect(ctx, trip.provider_id);
  const user = await connection.admit(await connection.client.redeem(query, trip));
  if (typeof user === 'string') return pageUrl(ctx, '/login', { failure: user, return_to });
  const outcome = await passFirstFactor(ctx, user, connection.name, reply);
  if (outcome.status === 'signed_in') return pageUrl(ctx, '/profile', { state, return_to });
  return `${pageUrl(ctx, '/login', { return_to })}#${new URLSearchParams(outcome)}`;
}

export function registerRoundTrip(app: FastifyInstance, ctx: Context, route: SignInRoute): void {
  app.get(route.path, async (request, reply) => {
    const query = new URL(request.url, ctx.env.PUBLIC_URL).searchParams;
    const isReturning = query.has('code') || query.has('error');
    const url = await (isReturning ? comeBack : leave)(ctx, route, { request, reply, query }).catch(
      (error: unknown) => {
        // Only the message and the OAuth error code, since the error's cause may hold the provider's tokens.
        const code = error instanceof Error && 'error' in error ? error.error : undefined;
        request.log.warn({ cause: messageOf(error), code }, 'A sign-in through a provider failed.');
        return pageUrl(ctx, '/login', { failure: route.failures[isReturning ? 'invalid' : 'unavailable'] });
      },
    );
    return reply.header('cache-control', 'no-store').redirect(url);
  });
}
