import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import {
  changePassword,
  checkPasswordLink,
  forgotPassword,
  resetPassword,
} from '../../../core/reference/identity/credential-operations.ts';
import { passwordSet } from '../../../core/reference/identity/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { enqueue } from '../../foundation/jobs/job.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { requireOwnSession } from './authenticate.ts';
import { requiredProvider } from './company-provider.ts';
import { forgottenPasswordJob } from './password-mail.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { endSessionsOf, setSessionCookie, startSession } from './sessions.ts';
import { holderOf, spendToken, type UserRow } from './sign-in-tokens.ts';
import { asUser } from './sign-in.ts';
import { countAgainst, forgetFailures, limitOn, limitOnCaller, throttled } from './throttle.ts';

async function storePassword(ctx: Context, user: UserRow, password_hash: string): Promise<void> {
  await ctx.db.updateTable('users').set({ password_hash }).where('id', '=', user.id).execute();
  await endSessionsOf(ctx, user.id);
  await forgetFailures(ctx, limitOn('password', user.email));
  await record(ctx, passwordSet, user.id, undefined);
  if (user.password_hash === null) return;
  await queueMail(ctx, {
    to: user.email,
    subject: 'Your Headroom password was changed',
    paragraphs: [`Hello ${user.name},`, 'If you did not change it, choose a new one now and tell a user admin.'],
    action: { label: 'Choose a new password', path: '/forgot' },
  });
}

export const passwordHandlers = [
  implement(forgotPassword, async (ctx, { email }, { request }) => {
    await countAgainst(ctx, [limitOn('reset', email), limitOnCaller(request)]);
    await enqueue({ ...ctx, actor: null }, forgottenPasswordJob, { email });
    return null;
  }),

  implement(checkPasswordLink, async (ctx, { token }) => {
    const { email, password_hash } = await holderOf(ctx, 'password', token);
    return { email, is_invitation: password_hash === null };
  }),

  // It starts no session, so that a mailed link never gets round the passcode.
  implement(resetPassword, async (ctx, { token, password }) => {
    const user = await holderOf(ctx, 'password', token);
    const hash = await hashPassword(password);
    await inTransaction(await asUser(ctx, user.id), async (ctx) => {
      await spendToken(ctx, 'password', token);
      await storePassword(ctx, user, hash);
    });
    return null;
  }),

  implement(changePassword, async (ctx, { current_password, password }, { request, reply }) => {
    const { id, email } = requireOwnSession(ctx, request);
    const provider = await requiredProvider(ctx, email, id);
    if (provider) throw new AppError('REFUSED', `You sign in with ${provider}, so change your password there.`);
    const user = await ctx.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    if (
      !(await throttled(ctx, [limitOn('password', email)], () => passwordMatches(user.password_hash, current_password)))
    ) {
      throw invalidField('current_password', 'This is not your present password.');
    }
    const hash = await hashPassword(password);
    const token = await inTransaction(ctx, async (ctx) => {
      await storePassword(ctx, user, hash);
      return startSession(ctx, id);
    });
    setSessionCookie(ctx, reply, token);
    return null;
  }),
];
