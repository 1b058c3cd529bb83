import type { Environment } from './environment.ts';

/** Waits for the work, but no longer than a stopping instance may. */
export async function withinGrace(env: Environment, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const graceEnded = new Promise((resolve) => (timer = setTimeout(resolve, env.SHUTDOWN_GRACE_SECONDS * 1000)));
  await Promise.race([work, graceEnded]).finally(() => clearTimeout(timer));
}
