import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { tokenCreated, tokenRevoked } from '../../../core/reference/identity/events.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '../../../core/reference/identity/token-operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { newToken, sha256 } from '../../foundation/platform/secrets.ts';
import { API_TOKEN_PREFIX, requireOwnSession } from './authenticate.ts';

const MAX_TOKENS = 20;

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
      if (held.length >= MAX_TOKENS) throw new AppError('REFUSED', `You have ${MAX_TOKENS} tokens. Revoke one first.`);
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
