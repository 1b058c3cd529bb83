import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { SCIM_PATH } from '../../../../core/reference/identity/providers/provider-operations.ts';
import { explainDatabaseFailure } from '../../../foundation/db/failures.ts';
import { checkShape } from '../../../foundation/http/check-shape.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import type { Feature } from '../../../foundation/platform/feature.ts';
import { sha256 } from '../../../foundation/platform/secrets.ts';
import { bearerTokenOf } from '../authenticate.ts';
import type { Provider } from '../providers/tables.ts';
import { RESOURCE_TYPES, SCHEMAS, SERVICE_PROVIDER_CONFIG } from './discovery.ts';
import { groups } from './groups.ts';
import { listResponse, ScimError } from './protocol.ts';
import { registerResource } from './resource-routes.ts';
import type { ScimContext } from './store.ts';
import { users } from './users.ts';

const CONTENT_TYPE = 'application/scim+json';

async function authenticate(ctx: Context, request: FastifyRequest): Promise<Provider> {
  const provider = await ctx.db
    .selectFrom('sign_in_providers')
    .selectAll()
    .where('scim_token_hash', '=', sha256(bearerTokenOf(request) ?? ''))
    .where('is_enabled', '=', true)
    .executeTakeFirstOrThrow(() => new ScimError(401, 'Send the SCIM token of a provider that is turned on.'));
  if ((provider.scim_used_at ?? '') < addMinutes(ctx.now(), -1)) {
    await ctx.db
      .updateTable('sign_in_providers')
      .set({ scim_used_at: ctx.now() })
      .where('id', '=', provider.id)
      .execute();
  }
  return provider;
}

function explain(error: FastifyError, request: FastifyRequest): ScimError {
  if (error instanceof ScimError) return error;
  const known = error instanceof AppError ? error : explainDatabaseFailure(error);
  // SCIM has no 422.
  if (known)
    return new ScimError(
      known.code === 'REFUSED' ? 403 : known.status,
      known.message,
      known.code === 'VALIDATION' ? 'invalidValue' : undefined,
    );
  if (error.statusCode && error.statusCode < 500)
    return new ScimError(error.statusCode, error.message, 'invalidSyntax');
  request.log.error({ err: error }, 'A SCIM request failed.');
  return new ScimError(500, `The server could not finish this. Try again, or report request ${request.id}.`);
}

function nothingHere(): never {
  throw new ScimError(404, 'There is nothing at this address.');
}

function registerDiscovery(app: FastifyInstance): void {
  app.get('/ServiceProviderConfig', () => SERVICE_PROVIDER_CONFIG);
  for (const [name, entries] of Object.entries<{ id: string }[]>({ Schemas: SCHEMAS, ResourceTypes: RESOURCE_TYPES })) {
    app.get(`/${name}`, () => listResponse(entries));
    app.get<{ Params: { id: string } }>(
      `/${name}/:id`,
      ({ params }) => entries.find(({ id }) => id === params.id) ?? nothingHere(),
    );
  }
}

function registerScim(app: FastifyInstance, ctx: Context): void {
  const contexts = new WeakMap<FastifyRequest, ScimContext>();
  const contextOf = (request: FastifyRequest): ScimContext => contexts.get(request) as ScimContext;
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Providers name a content type even for a DELETE, which has no body.
  app.addContentTypeParser([CONTENT_TYPE, 'application/json'], { parseAs: 'string' }, (request, body: string, done) =>
    body ? void parseJson(request, body, done) : done(null),
  );
  app.addHook('onRequest', async (request, reply) => {
    void reply.type(CONTENT_TYPE).header('cache-control', 'no-store');
    contexts.set(request, { ...ctx, log: request.log, provider: await authenticate(ctx, request) });
  });
  app.addHook('preValidation', async ({ query, body }) => checkShape([query, body]));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = explain(error, request);
    if (refusal.status === 401) void reply.header('www-authenticate', 'Bearer');
    return reply.status(refusal.status).type(CONTENT_TYPE).send(refusal.toBody());
  });
  app.setNotFoundHandler(nothingHere);
  registerDiscovery(app);
  registerResource(app, contextOf, users);
  registerResource(app, contextOf, groups);
}

export const scim: Feature = {
  handlers: [],
  pages: (app, ctx) => void app.register(async (scope) => registerScim(scope, ctx), { prefix: SCIM_PATH }),
};
