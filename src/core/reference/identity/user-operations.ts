import * as z from 'zod';
import { defineOperation, fileSchema, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema, optionSchema, userEmailSchema } from '../../foundation/api/schemas.ts';
import { auditEntrySchema } from '../../foundation/audit/event.ts';
import { delegationSchema } from './delegation-operations.ts';
import { roleEntrySchema } from './roles.ts';
import { actorSchema, personSchema } from './user.ts';

export const grantSchema = roleEntrySchema
  .omit({ is_deligated_role: true })
  .extend({ assignment_value: z.array(nameSchema).max(500) });
export type Grant = z.infer<typeof grantSchema>;

const userFieldsSchema = z.object({
  name: nameSchema,
  id_provider: actorSchema.shape.id_provider.default('Local'),
  partner_account_id: nameSchema.nullable().default(null),
  mfa_required: z.boolean().default(false),
  roles: z.array(grantSchema).max(96),
});
export type UserFields = z.infer<typeof userFieldsSchema>;

const userSchema = userFieldsSchema.extend({
  id: idSchema,
  version: z.int(),
  email: z.string(),
  status: z.enum(['Invited', 'Active', 'Disabled']),
  partner_account_name: z.string().nullable(),
  /** The company's provider that the user signs in with, in place of a password. */
  company_provider: z.string().nullable(),
  mfa_enabled: z.boolean(),
  created_at: z.string(),
  last_sign_in_at: z.string().nullable(),
});
export type User = z.infer<typeof userSchema>;

const userDetailSchema = z.object({
  user: userSchema,
  /** The names of the accounts that the user's roles are assigned to. */
  accounts: z.array(optionSchema),
  delegations: z.array(delegationSchema),
  history: z.array(auditEntrySchema),
});
export type UserDetail = z.infer<typeof userDetailSchema>;

const searchText = z.string().trim().max(200).default('');
const forUserAdmins = { gateway: 'admin', permission: 'manage_users' } as const;

export const searchUsers = defineOperation({
  name: 'search-users',
  summary: "Up to 20 active colleagues whose name or address holds the text. Partners' own users are left out.",
  permission: 'find_users',
  input: z.object({
    text: searchText,
    /** Only those who may create quotes, and so own them. */
    owners_only: z.boolean().default(false),
  }),
  output: z.array(personSchema),
});

export const getMyProfile = defineOperation({
  name: 'get-my-profile',
  summary: "The user's own record and its history.",
  permission: 'signed_in',
  input: noInput,
  output: userDetailSchema,
});

export const listUsers = defineOperation({
  ...forUserAdmins,
  name: 'list-users',
  summary: 'Every user, by name.',
  input: noInput,
  output: z.array(userSchema),
});

export const getUser = defineOperation({
  ...forUserAdmins,
  name: 'get-user',
  summary: 'A user, with their delegations and history.',
  input: z.object({ email: userEmailSchema }),
  output: userDetailSchema,
});

export const findAssignableAccounts = defineOperation({
  ...forUserAdmins,
  name: 'find-assignable-accounts',
  summary: 'The names of up to 20 accounts, to assign a role to or to make someone a partner of.',
  input: z.object({ text: searchText, partners_only: z.boolean().default(false) }),
  output: z.array(optionSchema),
});

export const inviteUser = defineOperation({
  ...forUserAdmins,
  name: 'invite-user',
  summary: 'Adds a user and mails their invitation.',
  input: userFieldsSchema.extend({ email: userEmailSchema }),
  output: byId,
});

export const updateUser = defineOperation({
  ...forUserAdmins,
  name: 'update-user',
  summary: "Replaces a user's name, way of signing in, partner account and roles.",
  // No defaults: leaving a field out must not turn a partner's user into staff.
  input: z.object({
    ...userFieldsSchema.shape,
    id: idSchema,
    version: z.int32(),
    id_provider: actorSchema.shape.id_provider,
    partner_account_id: nameSchema.nullable(),
    mfa_required: z.boolean(),
  }),
  output: noOutput,
});

export const setUserDisabled = defineOperation({
  ...forUserAdmins,
  name: 'set-user-disabled',
  summary: 'Disables a user, which ends their sessions and revokes their tokens, or enables them again.',
  input: z.object({ id: idSchema, is_disabled: z.boolean() }),
  output: noOutput,
});

export const sendPassword = defineOperation({
  ...forUserAdmins,
  name: 'send_password',
  summary: 'Mails a user a new invitation, or a link that resets their password.',
  path: '/api/security/send_password',
  input: z.object({ email: userEmailSchema }),
  output: noOutput,
});

export const resetUserPasscode = defineOperation({
  ...forUserAdmins,
  name: 'reset-user-passcode',
  summary: "Forgets a user's authenticator and recovery codes, and ends their sessions.",
  input: byId,
  output: noOutput,
});

export const downloadUsers = defineOperation({
  name: 'download-users',
  summary: 'Every user, as a spreadsheet.',
  gateway: 'admin',
  permission: 'download_users',
  input: z.object({ format: z.enum(['csv', 'xlsx']).default('csv') }),
  output: fileSchema,
});
