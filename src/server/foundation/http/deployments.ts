import type { FastifyInstance } from 'fastify';
import { IDEMPOTENCY_HEADER } from '../../../core/foundation/api/operation.ts';
import { type Deployment, EXPECTED_USER_HEADER } from '../../../core/foundation/host/deployment.ts';
import { type Html, html } from '../../../core/foundation/text/html.ts';
import type { Environment, HostEntry } from '../platform/environment.ts';
import { isLoopback } from '../platform/loopback.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Null for a host that the environment map does not list. */
    deployment: Deployment | null;
  }
}

/** The map's entry for a host, by its name and port, or else its name alone. */
export function hostEntry({ ENVIRONMENTS }: Environment, host: string): HostEntry | undefined {
  const [name, entries] = [host.toLowerCase().replace(/:\d+$/, ''), new Map(Object.entries(ENVIRONMENTS ?? {}))];
  if (ENVIRONMENTS) return entries.get(host.toLowerCase()) ?? entries.get(name);
  return { name: isLoopback(name) ? 'local' : 'production' };
}

function deploymentAt(env: Environment, host: string): Deployment | null {
  const entry = hostEntry(env, host);
  if (!entry) return null;
  const offers_google = Boolean((entry.google_client_id ?? env.GOOGLE_CLIENT_ID) && env.GOOGLE_CLIENT_SECRET);
  return { name: entry.name, endpoint: entry.endpoint ?? '', offers_google };
}

/** Only this deployment's own page. A map may be shared, and a test system's page must never act on production. */
export function isPageOrigin(env: Environment, origin: string): boolean {
  return origin === env.PUBLIC_URL;
}

export function unknownHostPage(host: string): Html {
  return html`<!doctype html>
    <html lang="en">
      <title>Headroom is not set up here</title>
      <main style="max-width:36em;margin:15vh auto;padding:16px;font:16px/1.5 system-ui,sans-serif">
        <h1>Headroom is not set up here</h1>
        <p>
          No environment is set up for ${host}. Check the address, or ask an administrator to add it to the ENVIRONMENTS
          setting.
        </p>
      </main>
    </html>`;
}

/** Chooses each request's environment, and lets the site's page call an endpoint on another origin. */
export function registerDeployments(app: FastifyInstance, env: Environment): void {
  app.decorateRequest('deployment', null);
  app.addHook('onRequest', async (request, reply) => {
    request.deployment = deploymentAt(env, request.host);
    const { origin } = request.headers;
    if (!env.ENVIRONMENTS || !origin || !isPageOrigin(env, origin)) return undefined;
    void reply.headers({
      vary: 'origin',
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': `authorization, content-type, ${EXPECTED_USER_HEADER}, ${IDEMPOTENCY_HEADER}`,
      'access-control-expose-headers': 'content-disposition',
      'access-control-max-age': '7200',
    });
    return request.method === 'OPTIONS' ? reply.status(204).send() : undefined;
  });
}
