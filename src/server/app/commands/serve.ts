import { messageOf } from '../../../core/foundation/api/errors.ts';
import { readEnvironment } from '../../foundation/platform/environment.ts';
import { createServer } from '../server/create-server.ts';
import { onShutdown } from './on-shutdown.ts';
import { productionFaults, productionWarnings, refusePublishedPasswords } from './production-checks.ts';

export async function run(): Promise<void> {
  const env = readEnvironment(process.env, productionFaults(process.env));
  const server = await createServer(env);
  onShutdown(env, () => server.close());
  await refusePublishedPasswords(server.ctx);
  for (const warning of await productionWarnings(server.ctx)) server.ctx.log.warn(warning);
  await server.http.listen({ port: env.PORT, host: env.HOST }).catch((error: unknown) => {
    throw new Error(`Headroom cannot take requests (${messageOf(error)}). Choose another PORT or HOST.`);
  });
  server.jobs.start();
}
