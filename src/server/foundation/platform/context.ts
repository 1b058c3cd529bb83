import type { FastifyBaseLogger } from 'fastify';
import type { Kysely } from 'kysely';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Listener } from '../audit/record.ts';
import type { Database } from '../db/schema.ts';
import type { Environment } from './environment.ts';
import { transactWithLockWaits } from './lock-waits.ts';
import type { Workers } from './workers.ts';

/** Gives the present instant, as ISO 8601 in UTC. */
export type Clock = () => string;

/** What every server function is given. Jobs and public operations have no actor. */
export interface Context {
  db: Kysely<Database>;
  now: Clock;
  env: Environment;
  log: FastifyBaseLogger;
  workers: Workers;
  listeners: readonly Listener[];
  actor: Actor | null;
  /** Runs first in each transaction that `inTransaction` opens. */
  onTransaction?: (transaction: Context) => Promise<void>;
}

export interface UserContext extends Context {
  actor: Actor;
}

/**
 * Runs the work in one transaction, or in the one already open. Use only the context that it hands over, and never
 * wait on the network inside: the embedded database has a single connection. Work that finds a lock held is rolled
 * back and started again, so it must change nothing but the database.
 */
export function inTransaction<Ctx extends Context, Result>(
  ctx: Ctx,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  if (ctx.db.isTransaction) return work(ctx);
  return transactWithLockWaits(ctx.db, ctx.env.DATABASE_LOCK_TIMEOUT_SECONDS, async (db) => {
    const transaction = { ...ctx, db };
    await ctx.onTransaction?.(transaction);
    return work(transaction);
  });
}

/** The date in UTC. */
export function today(ctx: Context): string {
  return dateIn(ctx.now());
}

/** Runs several reads against one moment of the database. */
export function inSnapshot<Ctx extends Context, Result>(
  ctx: Ctx,
  read: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  if (ctx.db.isTransaction) return read(ctx);
  return ctx.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((db) => read({ ...ctx, db }));
}
