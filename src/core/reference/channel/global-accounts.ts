import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema, percentSchema } from '../../foundation/api/schemas.ts';
import { wordingSchema } from '../clause-library/merge-fields.ts';

const admin = { gateway: 'admin', permission: 'manage_channel' } as const;
const named = z.object({ id: z.string(), name: z.string() });

const agreementSchema = z.object({
  name: nameSchema,
  agreement_name: nameSchema.nullable(),
  discount_pct: percentSchema.nullable(),
  payment_term_days: z.int().min(0).max(365, 'Enter at most 365 days.').nullable(),
  /** Wording that every member's quote carries as a clause. */
  terms: wordingSchema.nullable(),
});

const globalAccountSchema = agreementSchema.extend({
  id: z.string(),
  version: z.int(),
  terms: z.string().nullable(),
  manager: named.nullable(),
  members: z.array(named),
});
export type GlobalAccount = z.infer<typeof globalAccountSchema>;

export const listGlobalAccounts = defineOperation({
  ...admin,
  name: 'list-global-accounts',
  summary: 'Global accounts, with their members and what they negotiated',
  input: noInput,
  output: z.array(globalAccountSchema),
});

export const saveGlobalAccount = defineOperation({
  ...admin,
  name: 'save-global-account',
  summary: 'Add a global account, or with an id and version, change one',
  input: agreementSchema.extend({
    id: idSchema.optional(),
    version: z.int().optional(),
    manager_id: idSchema.nullable(),
    member_ids: z.array(z.string().max(100)).max(1000),
  }),
  output: byId,
});

export const deleteGlobalAccount = defineOperation({
  ...admin,
  name: 'delete-global-account',
  summary: 'Dissolve a global account',
  input: byId.extend({ version: z.int() }),
  output: noOutput,
});
