import { type Kysely, sql } from 'kysely';
import type { DatabaseSettings } from '../platform/environment.ts';
import type { Database } from './schema.ts';

/** The statements that configure a connection, either for its whole life or for the open transaction. */
export function settingsSql(env: DatabaseSettings, scope: 'session' | 'local'): string {
  const milliseconds = (seconds: number): number => Math.ceil(seconds * 1000);
  const settings = {
    timezone: 'UTC',
    jit: 'off',
    lock_timeout: milliseconds(env.DATABASE_LOCK_TIMEOUT_SECONDS),
    statement_timeout: milliseconds(env.DATABASE_STATEMENT_TIMEOUT_SECONDS),
    idle_in_transaction_session_timeout: milliseconds(env.DATABASE_IDLE_TRANSACTION_TIMEOUT_SECONDS),
  };
  return Object.entries(settings)
    .map(([name, value]) => `set ${scope} ${name} = '${value}'`)
    .join('; ');
}

/** For the open transaction, when it migrates, backs up or restores, and so takes as long as the data demands. */
export async function liftTimeouts(db: Kysely<Database>): Promise<void> {
  for (const name of ['lock_timeout', 'statement_timeout', 'idle_in_transaction_session_timeout'])
    await sql`set local ${sql.raw(name)} = 0`.execute(db);
}
