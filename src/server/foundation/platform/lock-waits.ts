import { type Kysely, sql, type Transaction } from 'kysely';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Database } from '../db/schema.ts';

/** PostgreSQL's code for a wait that ran out. */
export const LOCK_TIMEOUT = '55P03';

/** How long a transaction waits for a lock before it gives its connection back and starts again. */
const LOCK_ATTEMPT_MS = 250;
export const CONNECTIONS_FOR_WAITING = 4;

const isLockTimeout = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === LOCK_TIMEOUT;

const queues = new WeakMap<Kysely<Database>, LimitFunction>();

function queueOf(db: Kysely<Database>): LimitFunction {
  const queue = queues.get(db) ?? pLimit(CONNECTIONS_FOR_WAITING);
  queues.set(db, queue);
  return queue;
}

/**
 * Runs a transaction that may have to wait for a lock. Transactions that find a lock held queue for a few shared
 * connections, so the rest of the pool stays free however many are waiting. A `timeoutSeconds` of 0 waits indefinitely.
 */
export async function transactWithLockWaits<Result>(
  db: Kysely<Database>,
  timeoutSeconds: number,
  work: (transaction: Transaction<Database>) => Promise<Result>,
): Promise<Result> {
  const attempt = (): Promise<Result> =>
    db.transaction().execute(async (transaction) => {
      await sql`set local lock_timeout = ${sql.lit(LOCK_ATTEMPT_MS)}`.execute(transaction);
      return work(transaction);
    });

  let deadline: number | undefined;
  for (let outcome = attempt(); ;) {
    try {
      return await outcome;
    } catch (error) {
      const end = (deadline ??= performance.now() + (timeoutSeconds * 1000 || Infinity));
      if (!isLockTimeout(error) || performance.now() > end) throw error;
      outcome = queueOf(db)(() => (performance.now() > end ? Promise.reject(error) : attempt()));
    }
  }
}
