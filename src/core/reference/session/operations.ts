import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, userEmailSchema } from '../../foundation/api/schemas.ts';
import { menuItemSchema } from '../identity/menus.ts';
import { sessionUserSchema } from '../identity/user.ts';
import { appSettingEntrySchema } from '../settings/app-settings.ts';

/**
 * Unless the outcome is `signed_in`, the challenge proves to the passcode operations that the first factor was passed.
 */
const signInOutcomeSchema = z.union([
  z.object({ status: z.literal('signed_in') }),
  z.object({ status: z.enum(['passcode_required', 'enrolment_required']), challenge: z.string() }),
]);
export type SignInOutcome = z.infer<typeof signInOutcomeSchema>;

export const login = defineOperation({
  name: 'login',
  summary: 'Signs in with a password and sets the session cookie, or asks for a passcode.',
  path: '/api/security/auth/login',
  permission: 'public',
  input: z.object({ email: userEmailSchema, password: z.string().min(1, 'Please enter your password.').max(1024) }),
  output: signInOutcomeSchema,
});

export const introspect = defineOperation({
  name: 'introspect',
  summary: 'The signed-in user, their menus and the application settings.',
  method: 'GET',
  path: '/api/security/introspect',
  permission: 'signed_in',
  input: noInput,
  output: z.object({
    user: sessionUserSchema,
    menus: z.array(menuItemSchema),
    app_settings: z.array(appSettingEntrySchema),
    access_version: z.string(),
  }),
});

export const getMe = defineOperation({
  name: 'get-me',
  summary: 'The signed-in user.',
  permission: 'signed_in',
  input: noInput,
  output: sessionUserSchema,
});

export const logout = defineOperation({
  name: 'end-session',
  summary: 'Ends the session on the server.',
  method: 'GET',
  path: '/api/security/logout',
  permission: 'public',
  input: noInput,
  output: noOutput,
});

export const logoutByGateway = defineOperation({
  name: 'logout',
  summary: 'Ends the session on the server.',
  permission: 'public',
  input: noInput,
  output: noOutput,
});

export const impersonate = defineOperation({
  name: 'impersonate_user',
  summary: 'Makes this session act as another user. The audit trail names both.',
  path: '/api/security/impersonate',
  permission: 'impersonate',
  input: byId,
  output: noOutput,
});

export const stopImpersonating = defineOperation({
  name: 'stop-impersonating',
  summary: 'Gives the session back to the root admin who started it.',
  path: '/api/security/stop-impersonating',
  permission: 'signed_in',
  input: noInput,
  output: noOutput,
});

/** A browser goes here to sign in with Google, and Google sends it back here. */
export const GOOGLE_SIGN_IN_PATH = '/api/security/oauth/google';
