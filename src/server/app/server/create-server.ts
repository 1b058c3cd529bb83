import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { migrate } from '../../foundation/db/migrate.ts';
import { openDatabase } from '../../foundation/db/open-database.ts';
import { registerDeployments } from '../../foundation/http/deployments.ts';
import { createJobRunner, type JobRunner } from '../../foundation/jobs/runner.ts';
import { registerMonitoring } from '../../foundation/monitoring/monitoring.ts';
import type { Clock, Context } from '../../foundation/platform/context.ts';
import type { Environment } from '../../foundation/platform/environment.ts';
import { createWorkers } from '../../foundation/platform/workers.ts';
import { registerDraining } from '../http/draining.ts';
import { sendError } from '../http/errors.ts';
import { registerOpenApi } from '../http/openapi-route.ts';
import { registerOperations } from '../http/operation-routes.ts';
import { describeRequest } from '../http/request-log.ts';
import { registerSite } from '../http/site.ts';
import { FEATURES } from './features.ts';

export interface Server {
  http: FastifyInstance;
  ctx: Context;
  jobs: JobRunner;
  close(): Promise<void>;
}

function proxiesToTrust({ TRUST_PROXY }: Environment): FastifyServerOptions['trustProxy'] {
  if (!TRUST_PROXY) return false;
  return typeof TRUST_PROXY === 'number' ? (_address, hop) => hop < TRUST_PROXY : TRUST_PROXY;
}

/** Opens and migrates the database and builds the routes. The caller starts listening and starts the jobs. */
export async function createServer(env: Environment, now: Clock = () => new Date().toISOString()): Promise<Server> {
  const http = Fastify({
    logger: { level: env.LOG_LEVEL, serializers: { req: describeRequest } },
    trustProxy: proxiesToTrust(env),
    genReqId: () => randomUUID(),
    requestTimeout: 120_000,
    forceCloseConnections: true,
    frameworkErrors: sendError,
    routerOptions: { maxParamLength: 500 },
  });
  const db = await openDatabase(env, http.log);
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  const listeners = FEATURES.flatMap((feature) => feature.listeners ?? []);
  const ctx: Context = {
    db,
    now,
    env,
    log: http.log,
    workers: createWorkers(env.LARGE_TASK_THREADS),
    listeners,
    actor: null,
  };
  const jobs = createJobRunner(
    ctx,
    FEATURES.flatMap((feature) => feature.jobs ?? []),
  );

  http.setErrorHandler(sendError);
  registerDraining(http, env);
  const metricsHandler = registerMonitoring(http, ctx);
  // Each page sets its own content security policy. The sign-in pop-up of a framed page needs its opener.
  await http.register(helmet, {
    contentSecurityPolicy: false,
    crossOriginOpenerPolicy: false,
    frameguard: { action: 'deny' },
  });
  await http.register(cookie);
  await http.register(rateLimit, { global: false });
  await http.register(multipart, { throwFileSizeLimit: false });
  registerDeployments(http, env);
  await registerSite(http);

  // The site's files are compressed when they are built. This is for answers large enough to gain, such as a long quote.
  await http.register(compress, {
    globalDecompression: false,
    encodings: ['gzip'],
    threshold: 64 * 1024,
    zlibOptions: { level: 1 },
  });
  const handlers = [metricsHandler, ...FEATURES.flatMap((feature) => feature.handlers)];
  registerOperations(http, ctx, handlers);
  for (const { pages } of FEATURES) if (pages) await http.register(async (scope) => pages(scope, ctx));

  await registerOpenApi(http, env, handlers);

  async function close(): Promise<void> {
    await Promise.all([http.close(), jobs.stop()]);
    await ctx.workers.close();
    await db.destroy();
  }
  return { http, ctx, jobs, close };
}
