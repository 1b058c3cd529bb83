import type { FastifyInstance } from 'fastify';
import type { Environment } from '../../foundation/platform/environment.ts';
import { withinGrace } from '../../foundation/platform/grace.ts';

/**
 * Makes closing wait a while for the requests in progress, after which `forceCloseConnections` drops every connection.
 * Node alone would wait a minute for one that a browser or a proxy has opened ahead and never used.
 */
export function registerDraining(app: FastifyInstance, env: Environment): void {
  const inProgress = new Set<Promise<void>>();
  app.addHook('onRequest', async ({ socket }, reply) => {
    const answered = new Promise<void>((resolve) => {
      function end(): void {
        socket.off('close', end);
        resolve();
      }
      reply.raw.once('close', end);
      // A response that waits behind another on its connection is not told when that closes.
      socket.once('close', end);
    });
    inProgress.add(answered);
    void answered.then(() => inProgress.delete(answered));
  });
  app.addHook('preClose', async () => {
    await withinGrace(env, Promise.all(inProgress));
  });
}
