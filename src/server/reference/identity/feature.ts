import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { recurring } from '../../foundation/jobs/job.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { apiTokenHandlers } from './api-tokens.ts';
import { delegationHandlers } from './delegations.ts';
import { downloadUsersHandler } from './download-users.ts';
import { impersonationHandlers } from './impersonation.ts';
import { invitationHandlers } from './invitations.ts';
import { passcodeHandlers } from './passcode-handlers.ts';
import { passwordHandlers } from './password-handlers.ts';
import { answerForgottenPassword } from './password-mail.ts';
import { userReadHandlers } from './read-users.ts';
import { inviteUserHandler, updateUserHandler } from './save-user.ts';
import { sessionHandlers } from './session-handlers.ts';
import { loginHandler } from './sign-in.ts';
import { userAccessHandlers } from './user-access.ts';

const forgetExpiredSignIns = recurring('forget-expired-sign-ins', DAY_MINUTES, async (ctx) => {
  for (const table of ['sessions', 'sign_in_tokens', 'throttles'] as const) {
    await ctx.db.deleteFrom(table).where('expires_at', '<', addMinutes(ctx.now(), -DAY_MINUTES)).execute();
  }
});

export const identity: Feature = {
  handlers: [
    loginHandler,
    ...sessionHandlers,
    ...passcodeHandlers,
    ...passwordHandlers,
    ...impersonationHandlers,
    ...delegationHandlers,
    ...apiTokenHandlers,
    ...userReadHandlers,
    inviteUserHandler,
    ...invitationHandlers,
    updateUserHandler,
    downloadUsersHandler,
    ...userAccessHandlers,
  ],
  jobs: [answerForgottenPassword, forgetExpiredSignIns],
};
