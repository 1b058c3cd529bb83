import type { FastifyInstance, FastifyRequest } from 'fastify';
import { byId } from '../../../../core/foundation/api/schemas.ts';
import { SCIM_PATH } from '../../../../core/reference/identity/providers/provider-operations.ts';
import { inTransaction } from '../../../foundation/platform/context.ts';
import { serverUrl } from '../providers/provider-client.ts';
import { lockUsers } from '../user-guards.ts';
import { listResponse, querySchema, readAs, ScimError } from './protocol.ts';
import type { ScimContext, Store, Stored } from './store.ts';

const BODY_LIMIT = 10 * 1024 * 1024;

export function registerResource<Resource extends object>(
  app: FastifyInstance,
  contextOf: (request: FastifyRequest) => ScimContext,
  store: Store<Resource>,
): void {
  const [all, one] = [`/${store.name}s`, `/${store.name}s/:id`];
  const locationOf = ({ env }: ScimContext, id: string): string => `${serverUrl(env)}${SCIM_PATH}${all}/${id}`;
  const present = (ctx: ScimContext, resource: Stored<Resource>): object => ({
    schemas: [store.schema],
    ...resource,
    meta: { resourceType: store.name, location: locationOf(ctx, resource.id) },
  });

  async function load(ctx: ScimContext, parameters: unknown, query: unknown = {}): Promise<Stored<Resource>> {
    const id = byId.safeParse(parameters).data?.id;
    const only = { ...readAs(querySchema, query), filter: `id eq "${id}"`, startIndex: 1, count: 1 };
    const resource = id && (await store.find(ctx, only)).resources[0];
    if (!resource) throw new ScimError(404, `There is no such ${store.name.toLowerCase()}.`);
    return resource;
  }

  function write<Result>(request: FastifyRequest, work: (ctx: ScimContext) => Promise<Result>): Promise<Result> {
    return inTransaction(contextOf(request), async (ctx) => {
      await lockUsers(ctx);
      return work(ctx);
    });
  }

  function replace(request: FastifyRequest, change: (before: Resource) => Resource): Promise<object> {
    return write(request, async (ctx) => {
      const before = await load(ctx, request.params);
      await store.replace(ctx, before, change(before));
      return present(ctx, await load(ctx, request.params));
    });
  }

  app.get(all, async (request) => {
    const [ctx, query] = [contextOf(request), readAs(querySchema, request.query)];
    const { resources, total } = await store.find(ctx, query);
    return listResponse(
      resources.map((resource) => present(ctx, resource)),
      total,
      query.startIndex,
    );
  });
  app.get(one, async (request) => {
    const ctx = contextOf(request);
    return present(ctx, await load(ctx, request.params, request.query));
  });
  app.post(all, { bodyLimit: BODY_LIMIT }, async (request, reply) => {
    const created = await write(request, async (ctx) =>
      load(ctx, { id: await store.create(ctx, store.read(request.body)) }),
    );
    const ctx = contextOf(request);
    return reply.status(201).header('location', locationOf(ctx, created.id)).send(present(ctx, created));
  });
  app.put(one, { bodyLimit: BODY_LIMIT }, (request) => replace(request, () => store.read(request.body)));
  app.patch(one, { bodyLimit: BODY_LIMIT }, (request) =>
    replace(request, (before) => store.patch(before, request.body)),
  );
  app.delete(one, async (request, reply) => {
    await write(request, async (ctx) => store.remove(ctx, await load(ctx, request.params)));
    return reply.status(204).send();
  });
}
