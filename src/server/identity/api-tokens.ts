import { AppError, notFound } from '../../core/api/errors.ts';
import { tokenCreated, tokenRevoked } from '../../core/identity/events.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '../../core/identity/token-operations.ts';
import { addMinutes, DAY_MINUTES } from '../../core/time/dates.ts';
import { record } from '../audit/record.ts';
import { implement } from '../http/handler.ts';
import { inTransaction } from '../platform/context.ts';
import { newToken, sha256 } from '../platform/secrets.ts';
import { API_TOKEN_PREFIX, requireOwnSession } from './authenticate.ts';

const MOST_TOKENS = 20;

export const apiTokenHandlers = [
  implement(listApiTokens, async (ctx) => {
    const tokens = await ctx.db
      .selectFrom('api_tokens')
      .select(['id', 'name', 'created_at', 'expires_at', 'last_used_at'])
      .where('user_id', '=', ctx.actor.id)
      .orderBy('created_at', 'desc')
      .execute();
    return tokens.map((token) => ({ ...token, is_expired: token.expires_at <= ctx.now() }));
  }),

  implement(createApiToken, (ctx, { name, valid_days }, { request }) =>
    inTransaction(ctx, async (ctx) => {
      const user_id = requireOwnSession(ctx, request).id;
      const held = await ctx.db.selectFrom('api_tokens').select('id').where('user_id', '=', user_id).execute();
      if (held.length >= MOST_TOKENS)
        throw new AppError('REFUSED', `You have ${MOST_TOKENS} tokens. Revoke one first.`);
      const token = API_TOKEN_PREFIX + newToken();
      const expires_at = addMinutes(ctx.now(), valid_days * DAY_MINUTES);
      const { id } = await ctx.db
        .insertInto('api_tokens')
        .values({ user_id, name, token_hash: sha256(token), created_at: ctx.now(), expires_at })
        .returning('id')
        .executeTakeFirstOrThrow();
      await record(ctx, tokenCreated, user_id, { name });
      return { id, token };
    }),
  ),

  implement(revokeApiToken, (ctx, { id }, { request }) =>
    inTransaction(ctx, async (ctx) => {
      const revoked = await ctx.db
        .deleteFrom('api_tokens')
        .where('id', '=', id)
        .where('user_id', '=', requireOwnSession(ctx, request).id)
        .returning('name')
        .executeTakeFirstOrThrow(() => notFound('token'));
      await record(ctx, tokenRevoked, ctx.actor.id, revoked);
      return null;
    }),
  ),
];
