import { startCluster } from './postgres-cluster.ts';
import { POSTGRES_BIN } from './programs.ts';

/** Starts a PostgreSQL server for this run of tests, if one is installed and TEST_DATABASE_URL names no other. */
export default async function startScratchPostgres() {
  if (process.env.TEST_DATABASE_URL || !POSTGRES_BIN) return undefined;
  const cluster = await startCluster();
  process.env.TEST_DATABASE_URL = cluster.urlOf('headroom', 'postgres');
  return () => cluster.remove();
}
