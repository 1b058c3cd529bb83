import type { FastifyInstance } from 'fastify';

/**
 * Makes closing wait for the requests in progress, after which `forceCloseConnections` may drop every connection.
 * Node alone would wait a minute for one that a browser or a proxy has opened ahead and never used.
 */
export function registerDraining(app: FastifyInstance): void {
  const inProgress = new Set<Promise<void>>();
  app.addHook('onRequest', async (_request, reply) => {
    const answered = new Promise<void>((resolve) => reply.raw.once('close', resolve));
    inProgress.add(answered);
    void answered.then(() => inProgress.delete(answered));
  });
  app.addHook('preClose', async () => {
    await Promise.all(inProgress);
  });
}
