import * as z from 'zod';
import { defineOperation, noInput } from '../../../foundation/api/operation.ts';

/** A browser goes here with `?provider=ID` to sign in, and every company provider sends it back here. */
export const COMPANY_SIGN_IN_PATH = '/api/security/oauth/company';

export const listSignInOptions = defineOperation({
  name: 'list-sign-in-options',
  summary: 'The company sign-in providers that are turned on.',
  permission: 'public',
  input: noInput,
  output: z.array(z.object({ id: z.string(), name: z.string() })),
});
