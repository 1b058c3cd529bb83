import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';

const WINDOW_MINUTES = 15;
const MAX_FAILURES = { password: 10, passcode: 5, reset: 5, address: 100 };

export interface Limit {
  key: string;
  max: number;
}

/** The subject is hashed, since people do type a password where the address belongs. */
export function limitOn(kind: keyof typeof MAX_FAILURES, subject: string): Limit {
  return { key: sha256(`${kind}:${subject}`), max: MAX_FAILURES[kind] };
}

export function limitOnCaller(request: FastifyRequest): Limit {
  return limitOn('address', request.ip);
}

function tooMany(ctx: Context, until: string): AppError {
  const minutes = Math.ceil((Date.parse(until) - Date.parse(ctx.now())) / 60_000);
  return new AppError('THROTTLED', `Too many attempts. Please try again in ${countOf(minutes, 'minute')}.`);
}

async function refuseWhenSpent(ctx: Context, limits: readonly Limit[]): Promise<void> {
  const spent = await ctx.db
    .selectFrom('throttles')
    .select('expires_at')
    .where('expires_at', '>', ctx.now())
    .where((eb) => eb.or(limits.map(({ key, max }) => eb('key', '=', key).and('failures', '>=', max))))
    .executeTakeFirst();
  if (spent) throw tooMany(ctx, spent.expires_at);
}

/** Counts one against each limit, and refuses once any is passed. Call it outside a transaction. */
export async function countAgainst(ctx: Context, limits: readonly Limit[]): Promise<void> {
  const isOpen = sql`throttles.expires_at > ${ctx.now()}`;
  for (const { key, max } of limits) {
    const { failures, expires_at } = await ctx.db
      .insertInto('throttles')
      .values({ key, failures: 1, expires_at: addMinutes(ctx.now(), WINDOW_MINUTES) })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          failures: sql`case when ${isOpen} then throttles.failures + 1 else 1 end`,
          expires_at: sql`case when ${isOpen} then throttles.expires_at else excluded.expires_at end`,
        }),
      )
      .returning(['failures', 'expires_at'])
      .executeTakeFirstOrThrow();
    if (failures > max) throw tooMany(ctx, expires_at);
  }
}

/** Tries a secret, and counts only a failure. The limits are checked again after, so guessing in parallel gains nothing. */
export async function throttled(
  ctx: Context,
  limits: readonly Limit[],
  attempt: () => Promise<boolean>,
): Promise<boolean> {
  await refuseWhenSpent(ctx, limits);
  const isRight = await attempt();
  await (isRight ? refuseWhenSpent : countAgainst)(ctx, limits);
  return isRight;
}

export async function forgetFailures(ctx: Context, { key }: Limit): Promise<void> {
  await ctx.db.deleteFrom('throttles').where('key', '=', key).execute();
}
