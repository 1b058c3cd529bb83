import type { Selectable } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { addMinutes } from '../../../core/foundation/time/dates.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { newToken, sha256 } from '../../foundation/platform/secrets.ts';
import type { IdentityTables } from './tables.ts';

export type UserRow = Selectable<IdentityTables['users']>;
type Purpose = IdentityTables['sign_in_tokens']['purpose'];

const GONE: Record<Purpose, string> = {
  challenge: 'This sign-in took too long. Please start again.',
  password: 'This link has expired or was used already.',
};

export async function issueToken(ctx: Context, userId: string, purpose: Purpose, minutes: number): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('sign_in_tokens')
    .values({ token_hash: sha256(token), user_id: userId, purpose, expires_at: addMinutes(ctx.now(), minutes) })
    .execute();
  return token;
}

export function holderOf(ctx: Context, purpose: Purpose, token: string): Promise<UserRow> {
  return ctx.db
    .selectFrom('sign_in_tokens')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .where('token_hash', '=', sha256(token))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', ctx.now())
    .where('is_disabled', '=', false)
    .executeTakeFirstOrThrow(() => new AppError('GONE', GONE[purpose]));
}

/** Of two requests that race with one token, the second is refused here. */
export async function spendToken(ctx: Context, purpose: Purpose, token: string): Promise<void> {
  await ctx.db
    .deleteFrom('sign_in_tokens')
    .where('token_hash', '=', sha256(token))
    .returning('user_id')
    .executeTakeFirstOrThrow(() => new AppError('GONE', GONE[purpose]));
}
