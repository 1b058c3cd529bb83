import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import { opportunitySchema } from '../../reference/opportunities/opportunity.ts';

export const crmIdSchema = z.string().regex(/^[0-9A-Za-z]{15,18}$/, 'This is not a Salesforce id.');
export const searchTextSchema = z.string().trim().max(200).default('');

export const searchOpportunities = defineOperation({
  name: 'search-opportunities',
  summary: 'Up to 25 opportunities that the user may see, by their name or their account’s. Open ones come first.',
  permission: 'see_quotes',
  input: z.object({ text: searchTextSchema, account_id: crmIdSchema.optional() }),
  output: z.array(
    opportunitySchema.omit({ chosen_region: true, fields: true, sources: true, questions: true, channel_terms: true }),
  ),
});

export const getOpportunity = defineOperation({
  name: 'get-opportunity',
  summary: 'An opportunity mapped onto quote fields. With `refresh` it is first read from the CRM, if that answers.',
  permission: 'see_quotes',
  input: z.object({ id: crmIdSchema, refresh: z.boolean().default(false) }),
  output: opportunitySchema,
});

export const chooseOpportunityRegion = defineOperation({
  name: 'choose-opportunity-region',
  summary: 'Gives a region to an opportunity for which the CRM names none that is known. It decides who approves.',
  permission: 'see_internal_details',
  input: z.object({ id: crmIdSchema, region: z.enum(REGIONS, 'Choose a region.') }),
  output: z.null(),
});

export type AccountKind = 'CUSTOMER' | 'RESELLER' | 'DISTRIBUTOR';
