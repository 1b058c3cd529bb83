import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { impersonationEnded, impersonationStarted } from '../../../core/reference/identity/events.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { impersonate, stopImpersonating } from '../../../core/reference/session/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { accessVersion } from './access-version.ts';
import { requireOwnSession, sessionEnded, sessionKeyOf } from './authenticate.ts';
import { loadActor } from './load-actor.ts';
import { asUser } from './sign-in.ts';

/** The session keeps its token and its expiry, so going back and forth never lengthens it. */
async function handSessionTo(ctx: Context, sessionKey: string, actor: Actor): Promise<void> {
  await ctx.db
    .updateTable('sessions')
    .set({
      user_id: actor.id,
      impersonator_id: actor.impersonator?.id ?? null,
      access_version: await accessVersion(ctx, actor),
    })
    .where('token_hash', '=', sessionKey)
    .execute();
}

export const impersonationHandlers = [
  implement(impersonate, (ctx, { id }, { request }) =>
    inTransaction(ctx, async (ctx) => {
      const admin = requireOwnSession(ctx, request);
      const target = await loadActor(ctx, id, { id: admin.id, name: admin.name, email: admin.email });
      if (!target) throw notFound('active user');
      if (target.id === admin.id) throw new AppError('REFUSED', 'You are signed in as this user already.');
      await handSessionTo(ctx, sessionKeyOf(request), target);
      await record(ctx, impersonationStarted, target.id, { name: target.name });
      return null;
    }),
  ),

  implement(stopImpersonating, async (ctx, _input, { request }) => {
    const { id, name, impersonator } = ctx.actor;
    if (!impersonator) return null;
    await inTransaction(await asUser(ctx, impersonator.id), async (ctx) => {
      if (!ctx.actor) throw sessionEnded();
      await handSessionTo(ctx, sessionKeyOf(request), ctx.actor);
      await record(ctx, impersonationEnded, id, { name });
    });
    return null;
  }),
];
