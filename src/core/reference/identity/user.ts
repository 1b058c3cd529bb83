import * as z from 'zod';
import { ALL_CAPABILITIES } from './capabilities.ts';
import { roleEntrySchema, roleSchema } from './roles.ts';

export const personSchema = z.object({ id: z.string(), name: z.string(), email: z.string() });
export type Person = z.infer<typeof personSchema>;

/** The user on whose behalf a request runs. */
export const actorSchema = personSchema.extend({
  id_provider: z.enum(['Local', 'Google']),
  /** Set for a reseller's or distributor's own user. */
  partner_account_id: z.string().nullable(),
  /** For a partner's user, the fields that an admin has added to the quote form and that they may see. */
  partner_form_fields: z.array(z.string()).optional(),
  /** Own and delegated roles, merged. */
  roles: z.array(roleEntrySchema),
  own_role_ids: z.array(roleSchema),
  capabilities: z.array(z.enum(ALL_CAPABILITIES)),
  is_approver: z.boolean(),
  /** Those whose delegation to this user is in force today. */
  delegators: z.array(personSchema),
  /** The root admin who is acting as this user. */
  impersonator: personSchema.nullable(),
});
export type Actor = z.infer<typeof actorSchema>;

export const sessionUserSchema = actorSchema.extend({
  is_delegated_to_me: z.boolean(),
  /** The user has lent their roles to someone, now or from a later date. */
  has_delegation: z.boolean(),
  /** What the delegators lend, before it is merged into `roles`. */
  delegated_roles: z.array(roleEntrySchema),
  /** The company's provider that the user signs in with, in place of a password. */
  company_provider: z.string().nullable(),
  mfa_enabled: z.boolean(),
  mfa_required: z.boolean(),
  recovery_codes_left: z.number(),
});
export type SessionUser = z.infer<typeof sessionUserSchema>;
