import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { type FileContent, fileSchema, type Permission } from '../../../core/foundation/api/operation.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Handler } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { type Outcome, runOnce } from '../../foundation/receipts/run-once.ts';
import { authenticate, sessionEnded } from '../../reference/identity/authenticate.ts';
import { whenAbandoned } from './abandonment.ts';
import { refuseForgery } from './forgery.ts';
import { readIdempotencyKey, readInput } from './read-input.ts';

const MEGABYTE = 1024 * 1024;
const BODY_LIMITS = { json: MEGABYTE, bulk: 10 * MEGABYTE, upload: MEGABYTE };

function authorise(actor: Actor | null, permission: Permission): void {
  if (permission === 'public') return;
  if (!actor) throw sessionEnded();
  if (permission !== 'signed_in' && !can(actor, permission)) {
    throw new AppError('FORBIDDEN', 'Your roles do not allow this. Ask an administrator if you need it.');
  }
}

export function registerOperations(app: FastifyInstance, base: Context, handlers: readonly Handler[]): void {
  const contexts = new WeakMap<FastifyRequest, Context>();
  const countRequest = app.createRateLimit({
    max: base.env.REQUESTS_PER_MINUTE,
    timeWindow: 60_000,
    keyGenerator: (request) => contexts.get(request)?.actor?.id ?? request.ip,
  });
  for (const { operation, handle } of handlers) {
    app.route({
      method: operation.method,
      url: operation.path,
      bodyLimit: BODY_LIMITS[operation.body],
      compress: operation.output === fileSchema ? false : undefined,
      // This runs before the body is read, so that an unauthenticated caller cannot make the server parse one.
      async onRequest(request, reply) {
        void reply.header('cache-control', 'no-store');
        refuseForgery(base.env, request);
        const ctx = { ...base, log: request.log, workers: base.workers.until(whenAbandoned(reply)) };
        const actor = await authenticate(ctx, request);
        contexts.set(request, { ...ctx, actor });
        const usage = await countRequest(request);
        if (!usage.isAllowed && usage.isExceeded) {
          void reply.header('retry-after', usage.ttlInSeconds);
          throw new AppError('THROTTLED', `Too many requests. Please try again in ${usage.ttlInSeconds} seconds.`);
        }
        authorise(actor, operation.permission);
      },
      async handler(request, reply) {
        const input = await readInput(operation, request);
        const isDownload = operation.output === fileSchema;
        async function run(ctx: Context): Promise<Outcome> {
          const result = await handle(ctx as never, input as never, { request, reply });
          if (isDownload) return { answer: result, canBeRepeated: false };
          return { answer: operation.output.parse(result), canBeRepeated: !reply.hasHeader('set-cookie') };
        }
        const ctx = contexts.get(request) as Context;
        const key = readIdempotencyKey(request);
        const data = key
          ? await runOnce(ctx, { key, operationName: operation.name, input }, run)
          : (await run(ctx)).answer;
        if (!isDownload) return { data };
        const { name, content_type, bytes } = data as FileContent;
        return reply
          .type(content_type)
          .header('content-disposition', contentDisposition(name.replace(/[/\\]/g, '_')))
          .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
      },
    });
  }
}
