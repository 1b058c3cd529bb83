import * as z from 'zod';
import { defineOperation } from '../api/operation.ts';
import { opportunitySchema } from './opportunity.ts';

export const crmIdSchema = z.string().regex(/^[0-9A-Za-z]{15,18}$/, 'This is not a Salesforce id.');
export const searchTextSchema = z.string().trim().max(200).default('');

export const searchOpportunities = defineOperation({
  name: 'search-opportunities',
  summary: 'Up to 25 opportunities that the user may see, by their name or their account’s. Open ones come first.',
  permission: 'see_quotes',
  input: z.object({ text: searchTextSchema, account_id: crmIdSchema.optional() }),
  output: z.array(opportunitySchema.omit({ fields: true, sources: true, questions: true })),
});

export const getOpportunity = defineOperation({
  name: 'get-opportunity',
  summary: 'An opportunity mapped onto quote fields. With `refresh` it is first read from the CRM, if that answers.',
  permission: 'see_quotes',
  input: z.object({ id: crmIdSchema, refresh: z.boolean().default(false) }),
  output: opportunitySchema,
});

const accountKindSchema = z.enum(['CUSTOMER', 'RESELLER', 'DISTRIBUTOR']);
export type AccountKind = z.infer<typeof accountKindSchema>;

export const searchAccounts = defineOperation({
  name: 'search-accounts',
  summary: 'Up to 25 accounts, by name or by id. Sellers find only those of the opportunities that they may see.',
  permission: 'signed_in',
  input: z.object({
    text: searchTextSchema,
    kinds: z.array(accountKindSchema).min(1).optional(),
    /** Gives exactly these, to show stored ids by name. */
    ids: z.array(z.string().max(18)).max(500).optional(),
  }),
  output: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: accountKindSchema,
      region: z.string().nullable(),
      country: z.string().nullable(),
    }),
  ),
});
