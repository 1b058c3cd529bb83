import type { Environment } from '../../foundation/platform/environment.ts';

/** The extra time after the grace period, for putting jobs back in the queue and closing the database. */
const CLEAN_UP_SECONDS = 2;

/**
 * On the first signal, finishes the work in progress within the grace period. A second signal ends the process at once.
 */
export function onShutdown(env: Environment, close: () => Promise<void>): void {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  function shutDown(): void {
    for (const signal of signals) process.off(signal, shutDown);
    // A query may still hang. Exiting rolls its transaction back.
    setTimeout(() => process.exit(0), (env.SHUTDOWN_GRACE_SECONDS + CLEAN_UP_SECONDS) * 1000);
    void close().then(() => process.exit(0));
  }
  for (const signal of signals) process.on(signal, shutDown);
}
