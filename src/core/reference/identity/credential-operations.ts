import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { userEmailSchema } from '../../foundation/api/schemas.ts';

export const MIN_PASSWORD_LENGTH = 12;

const newPasswordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(1024, 'Use at most 1,024 characters.');
const tokenSchema = z.string().max(200);
const passcodeSchema = z.string().trim().min(1, 'Please enter the passcode.').max(40);

export const forgotPassword = defineOperation({
  name: 'forgot_password',
  summary: 'Mails a link that resets the password. The answer is the same whether or not the address is known.',
  path: '/api/security/forgot_password',
  permission: 'public',
  input: z.object({ email: userEmailSchema }),
  output: noOutput,
});

export const checkPasswordLink = defineOperation({
  name: 'check-password-link',
  summary: 'The user that a mailed link belongs to, if the link can still be used.',
  path: '/api/security/check-password-link',
  permission: 'public',
  input: z.object({ token: tokenSchema }),
  output: z.object({ email: z.string(), is_invitation: z.boolean() }),
});

export const resetPassword = defineOperation({
  name: 'reset_password',
  summary: "Sets the password with the token of a mailed link, and ends the user's sessions.",
  path: '/api/security/reset_password',
  permission: 'public',
  input: z.object({ token: tokenSchema, password: newPasswordSchema }),
  output: noOutput,
});

export const changePassword = defineOperation({
  name: 'change-password',
  summary: "Changes the password, ends all the user's sessions and sets the cookie of a new one.",
  path: '/api/security/change-password',
  permission: 'signed_in',
  input: z.object({
    current_password: z.string().min(1, 'Please enter your password.').max(1024),
    password: newPasswordSchema,
  }),
  output: noOutput,
});

export const verifyPasscode = defineOperation({
  name: 'verify-passcode',
  summary: 'Finishes a sign-in with a passcode or a recovery code, and sets the session cookie.',
  path: '/api/security/auth/passcode',
  permission: 'public',
  input: z.object({ challenge: tokenSchema, passcode: passcodeSchema }),
  output: noOutput,
});

export const generateQr = defineOperation({
  name: 'gen_qr',
  summary: 'Starts passcode enrolment for the signed-in user, or for the challenge of a sign-in that requires it.',
  path: '/api/security/gen-qr',
  permission: 'public',
  input: z.object({ challenge: tokenSchema.optional() }),
  output: z.object({ secret: z.string(), otpauth_url: z.string(), qr_data_url: z.string() }),
});

export const updateMfaEnabled = defineOperation({
  name: 'update_mfa_enabled',
  summary:
    'Turns passcodes on or off, given a valid code. Turning them on returns new recovery codes, and completes a pending sign-in.',
  path: '/api/security/update-mfa-enabled',
  permission: 'public',
  input: z.object({ enabled: z.boolean(), passcode: passcodeSchema, challenge: tokenSchema.optional() }),
  output: z.object({ recovery_codes: z.array(z.string()) }),
});
