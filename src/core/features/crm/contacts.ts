import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { crmIdSchema } from './operations.ts';

const contactSchema = z.object({
  name: z.string(),
  email: z.string(),
  role: z.string().nullable(),
  /** Whoever does not work for the deal's reseller or distributor counts as the customer's. */
  party: z.enum(['CUSTOMER', 'RESELLER', 'DISTRIBUTOR']),
});
export type OpportunityContact = z.infer<typeof contactSchema>;

export const listOpportunityContacts = defineOperation({
  name: 'list-opportunity-contacts',
  summary: 'The contacts of an opportunity who have an email address, read from the CRM. The primary one comes first.',
  gateway: 'sfdc',
  permission: 'see_internal_details',
  input: z.object({ opportunity_id: crmIdSchema }),
  output: z.array(contactSchema),
});
