import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { getMetrics } from '../../../core/features/setup/operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { type Handler, implement } from '../http/handler.ts';
import type { Context } from '../platform/context.ts';

function registerJobGauge(registry: Registry, ctx: Context): void {
  const gauge = new Gauge({
    name: 'headroom_jobs',
    help: 'Unfinished jobs that are due, and jobs that failed in the last 30 days.',
    labelNames: ['kind', 'status'],
    registers: [],
    async collect() {
      const rows = await ctx.db
        .selectFrom('jobs')
        .select(['kind', 'status', sql<number>`count(*)`.as('count')])
        .where('status', '<>', 'done')
        .where('due_at', '<=', ctx.now())
        .groupBy(['kind', 'status'])
        .execute();
      this.reset();
      for (const { count, ...labels } of rows) this.set(labels, count);
    },
  });
  registry.registerMetric(gauge);
}

/** Adds request ids, request timing, and the health and readiness routes. Gives the handler of the metrics. */
export function registerMonitoring(app: FastifyInstance, ctx: Context): Handler {
  const registry = new Registry();
  registerJobGauge(registry, ctx);
  const durations = new Histogram({
    name: 'headroom_request_seconds',
    help: 'How long requests took, by route.',
    labelNames: ['route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 1, 5],
    registers: [registry],
  });

  app.addHook('onRequest', async (request, reply) => void reply.header('x-request-id', request.id));
  app.addHook('onResponse', async (request, reply) => {
    durations.observe(
      { route: request.routeOptions.url ?? 'page', status: reply.statusCode },
      reply.elapsedTime / 1000,
    );
  });

  // The health check does not query the database, since restarting the app would not end a database outage.
  app.get('/healthz', { logLevel: 'warn' }, async () => ({ status: 'ok' }));
  app.get('/readyz', { logLevel: 'warn' }, async () => {
    await sql`select 1`.execute(ctx.db).catch(() => {
      throw new AppError('UNAVAILABLE', 'The database cannot be reached.');
    });
    return { status: 'ready' };
  });

  let watchesProcess = false;
  return implement(getMetrics, async () => {
    // The process metrics keep observers running, so they start only once the server is first scraped.
    if (!watchesProcess) collectDefaultMetrics({ register: registry });
    watchesProcess = true;
    return { name: 'metrics.txt', content_type: registry.contentType, bytes: Buffer.from(await registry.metrics()) };
  });
}
