import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../api/operation.ts';
import { emailSchema } from '../api/schemas.ts';
import { appSettingEntrySchema } from '../settings/app-settings.ts';
import { menuItemSchema } from './menus.ts';
import { actorSchema } from './user.ts';

export const login = defineOperation({
  name: 'login',
  summary: 'Signs in with a password, and sets the session cookie.',
  path: '/api/security/auth/login',
  permission: 'public',
  input: z.object({ email: emailSchema, password: z.string().min(1, 'Please enter your password.').max(1024) }),
  output: z.object({ status: z.literal('signed_in') }),
});

export const introspect = defineOperation({
  name: 'introspect',
  summary: 'The signed-in user, their menus and the application settings.',
  method: 'GET',
  path: '/api/security/introspect',
  permission: 'signed_in',
  input: noInput,
  output: z.object({ user: actorSchema, menus: z.array(menuItemSchema), app_settings: z.array(appSettingEntrySchema) }),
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
