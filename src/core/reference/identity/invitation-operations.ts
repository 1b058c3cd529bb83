import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { byId } from '../../foundation/api/schemas.ts';
import { mailStateSchema } from '../../foundation/mail/operations.ts';

const forUserAdmins = { gateway: 'admin', permission: 'manage_users' } as const;

export const getSignInMail = defineOperation({
  ...forUserAdmins,
  name: 'get-sign-in-mail',
  summary: 'What became of the latest invitation or reset link that was mailed to a user in the last 30 days.',
  input: byId,
  output: mailStateSchema.nullable(),
});

export const createInvitationLink = defineOperation({
  ...forUserAdmins,
  name: 'create-invitation-link',
  summary: 'A link with which an invited user chooses a password, to pass on by hand. The mailed link keeps working.',
  input: byId,
  output: z.object({ url: z.string() }),
});
