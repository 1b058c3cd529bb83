import { AppError } from '../../../core/foundation/api/errors.ts';
import { invitationLinkShown } from '../../../core/reference/identity/events.ts';
import { createInvitationLink, getSignInMail } from '../../../core/reference/identity/invitation-operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { mailStates } from '../../foundation/mail/mail-state.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { companyProviderOf } from './company-provider.ts';
import { INVITATION_MINUTES, issuePasswordPath, signInMailTopic } from './password-mail.ts';
import { lockUser } from './user-guards.ts';

export const invitationHandlers = [
  implement(getSignInMail, async (ctx, { id }) => {
    const topic = signInMailTopic(id);
    return (await mailStates(ctx, [topic])).get(topic) ?? null;
  }),

  implement(createInvitationLink, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const user = await lockUser(ctx, 'id', id);
      if (user.is_disabled) throw new AppError('CONFLICT', 'This user is disabled. Enable them first.');
      // Otherwise a user admin could take over an account that is in use.
      if (user.password_hash || user.last_sign_in_at) {
        throw new AppError('CONFLICT', 'This user has already accepted their invitation.');
      }
      if (user.id_provider !== 'Local' || (await companyProviderOf(ctx, user.id)))
        throw new AppError('CONFLICT', 'This user signs in without a password.');
      await record(ctx, invitationLinkShown, user.id, undefined);
      return { url: ctx.env.PUBLIC_URL + (await issuePasswordPath(ctx, user.id, INVITATION_MINUTES)) };
    }),
  ),
];
