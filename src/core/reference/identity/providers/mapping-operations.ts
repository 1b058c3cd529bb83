import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema, optionSchema } from '../../../foundation/api/schemas.ts';
import { grantSchema } from '../user-operations.ts';

const mappingFieldsSchema = z.object({
  /** The group's name or id, as the provider sends it. Case does not matter. */
  group_name: nameSchema,
  roles: z.array(grantSchema).min(1, 'Add at least one role.').max(96),
});

const mappingSchema = mappingFieldsSchema.extend({
  id: idSchema,
  version: z.int(),
  provider_id: idSchema,
  member_count: z.int(),
});
export type GroupMapping = z.infer<typeof mappingSchema>;

const groupSchema = z.object({ provider_id: idSchema, group_name: z.string(), member_count: z.int() });
export type ProviderGroup = z.infer<typeof groupSchema>;

const forUserAdmins = { gateway: 'admin', permission: 'manage_users' } as const;

export const listGroupMappings = defineOperation({
  ...forUserAdmins,
  name: 'list-group-mappings',
  summary: "The roles that the providers' groups give, and the groups that give none.",
  input: noInput,
  output: z.object({
    providers: z.array(optionSchema),
    mappings: z.array(mappingSchema),
    unmapped: z.array(groupSchema),
    /** The names of the accounts that the roles are assigned to. */
    accounts: z.array(optionSchema),
  }),
});

export const createGroupMapping = defineOperation({
  ...forUserAdmins,
  name: 'create-group-mapping',
  summary: "Gives roles to the members of a provider's group. Root admin cannot be given.",
  input: mappingFieldsSchema.extend({ provider_id: idSchema }),
  output: byId,
});

export const updateGroupMapping = defineOperation({
  ...forUserAdmins,
  name: 'update-group-mapping',
  summary: "Changes the roles that a group gives, and its members' roles with them.",
  input: mappingFieldsSchema.extend({ id: idSchema, version: z.int32() }),
  output: noOutput,
});

export const deleteGroupMapping = defineOperation({
  ...forUserAdmins,
  name: 'delete-group-mapping',
  summary: 'Takes back the roles that a group gave.',
  input: byId,
  output: noOutput,
});
