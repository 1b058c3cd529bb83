import { createServer } from '../create-server.ts';
import { readEnvironment } from '../platform/environment.ts';
import { onShutdown } from './on-shutdown.ts';

export async function run(): Promise<void> {
  const env = readEnvironment(process.env);
  const server = await createServer(env);
  onShutdown(() => server.close());
  await server.http.listen({ port: env.PORT, host: env.HOST });
  server.jobs.start();
}
