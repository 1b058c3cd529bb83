import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { companyProviderOf } from './company-provider.ts';
import { issueToken, type UserRow } from './sign-in-tokens.ts';

const RESET_MINUTES = 60;
export const INVITATION_MINUTES = 7 * DAY_MINUTES;

export const signInMailTopic = (userId: string): string => `sign-in:${userId}`;

export async function issuePasswordPath(ctx: Context, userId: string, minutes: number): Promise<string> {
  return `/reset-password?token=${await issueToken(ctx, userId, 'password', minutes)}`;
}

/** Earlier links stop working. */
async function newLink(ctx: Context, userId: string, minutes: number): Promise<string> {
  await ctx.db.deleteFrom('sign_in_tokens').where('user_id', '=', userId).where('purpose', '=', 'password').execute();
  return issuePasswordPath(ctx, userId, minutes);
}

/** Mails what this user needs to sign in: an invitation, a reset link, or a reminder that they use a provider. */
export async function mailWayIn(ctx: Context, user: UserRow): Promise<void> {
  const [to, topic, greeting] = [user.email, signInMailTopic(user.id), `Hello ${user.name},`];
  const provider = (await companyProviderOf(ctx, user.id)) ?? (user.id_provider === 'Google' && 'Google');
  if (provider) {
    await queueMail(ctx, {
      to,
      topic,
      subject: `Sign in to Headroom with ${provider}`,
      paragraphs: [greeting, `You need no password for Headroom. Choose "Continue with ${provider}" and pick ${to}.`],
      action: { label: 'Sign in', path: '/login' },
    });
  } else if (user.password_hash === null) {
    await queueMail(ctx, {
      to,
      topic,
      subject: 'You are invited to Headroom',
      paragraphs: [greeting, 'An account is waiting for you. The link works once, for seven days.'],
      action: { label: 'Choose your password', path: await newLink(ctx, user.id, INVITATION_MINUTES) },
      expiresAt: addMinutes(ctx.now(), INVITATION_MINUTES),
    });
  } else {
    await queueMail(ctx, {
      to,
      topic,
      subject: 'Reset your Headroom password',
      paragraphs: [
        greeting,
        'The link works once, for an hour. If you did not ask for it, ignore it, and your password will not change.',
      ],
      action: { label: 'Choose a new password', path: await newLink(ctx, user.id, RESET_MINUTES) },
      expiresAt: addMinutes(ctx.now(), RESET_MINUTES),
    });
  }
}

/** The address is looked up here, so that the request takes as long for one that is unknown. */
export const forgottenPasswordJob = defineJob<{ email: string }>('answer-forgotten-password');

export const answerForgottenPassword = handleJob(forgottenPasswordJob, (ctx, { email }) =>
  inTransaction(ctx, async (ctx) => {
    const user = await ctx.db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
    if (user && !user.is_disabled) await mailWayIn(ctx, user);
  }),
);
