import type { FastifyRequest } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { isPageOrigin } from '../../foundation/http/deployments.ts';
import type { Environment } from '../../foundation/platform/environment.ts';
import { bearerTokenOf } from '../../reference/identity/authenticate.ts';

function comesFromElsewhere(env: Environment, request: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site === 'same-origin' || site === 'none') return false;
  if (origin !== undefined && isPageOrigin(env, origin)) return false;
  if (site !== undefined) return true;
  // Over plain HTTP a browser sends only the origin. A program sends neither header.
  return origin !== undefined && origin !== `${request.protocol}://${request.host}`;
}

/**
 * Refuses cross-site request forgery. A request with a bearer token is safe, because a browser never adds one by
 * itself.
 */
export function refuseForgery(env: Environment, request: FastifyRequest): void {
  if (bearerTokenOf(request) || !comesFromElsewhere(env, request)) return;
  throw new AppError('FORBIDDEN', 'This request came from another site. Open Headroom at its own address.');
}
