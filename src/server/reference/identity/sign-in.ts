import type { FastifyReply } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { signedIn } from '../../../core/reference/identity/events.ts';
import { login, type SignInOutcome } from '../../../core/reference/session/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { domainOf, requiredProvider } from './company-provider.ts';
import { loadActor } from './load-actor.ts';
import { passwordMatches } from './passwords.ts';
import { setSessionCookie, startSession } from './sessions.ts';
import { issueToken, type UserRow } from './sign-in-tokens.ts';
import { forgetFailures, limitOn, limitOnCaller, throttled } from './throttle.ts';

const CHALLENGE_MINUTES = 10;

/** The context in which a user who has proved who they are, but has no session yet, is named in the audit trail. */
export async function asUser(ctx: Context, userId: string): Promise<Context> {
  return { ...ctx, actor: await loadActor(ctx, userId) };
}

export async function letIn(ctx: Context, userId: string, means: string, reply: FastifyReply): Promise<void> {
  const token = await inTransaction(await asUser(ctx, userId), async (ctx) => {
    await record(ctx, signedIn, userId, { means });
    return startSession(ctx, userId);
  });
  setSessionCookie(ctx, reply, token);
}

/**
 * Call it after a correct password or a provider's sign-in. It starts the session, unless the user must still enter a
 * passcode.
 */
export async function passFirstFactor(
  ctx: Context,
  user: UserRow,
  means: string,
  reply: FastifyReply,
): Promise<SignInOutcome> {
  if (user.passcode_secret || user.mfa_required) {
    const challenge = await issueToken(ctx, user.id, 'challenge', CHALLENGE_MINUTES);
    return { status: user.passcode_secret ? 'passcode_required' : 'enrolment_required', challenge };
  }
  await letIn(ctx, user.id, means, reply);
  return { status: 'signed_in' };
}

export const loginHandler = implement(login, async (ctx, { email, password }, { request, reply }) => {
  const user = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .where('is_disabled', '=', false)
    .executeTakeFirst();
  const limit = limitOn('password', email);
  const isRight = await throttled(ctx, [limit, limitOnCaller(request)], () =>
    passwordMatches(user?.password_hash, password),
  );
  // The same answer whether or not the user exists, so that it does not reveal who is a root admin.
  const provider = await requiredProvider(ctx, email, isRight ? user?.id : undefined);
  if (provider) {
    throw new AppError(
      'INVALID_CREDENTIALS',
      `People at ${domainOf(email)} sign in with ${provider}. If you are a root admin, check your password.`,
    );
  }
  if (!isRight || !user) throw new AppError('INVALID_CREDENTIALS', 'The email address or the password is wrong.');
  await forgetFailures(ctx, limit);
  return passFirstFactor(ctx, user, 'a password', reply);
});
