import * as z from 'zod';
import { fieldValuesSchema } from '../quote-fields/fields.ts';

/** An opportunity as it is mirrored locally, already mapped onto quote fields. */
export const opportunitySchema = z.object({
  /** The CRM's 18-character id. */
  id: z.string(),
  name: z.string(),
  stage: z.string().nullable(),
  close_date: z.string().nullable(),
  region: z.string().nullable(),
  account_id: z.string(),
  account_name: z.string(),
  partner_account_id: z.string().nullable(),
  distributor_account_id: z.string().nullable(),
  fields: fieldValuesSchema,
  /** For each field, where its value came from, in words. */
  sources: z.record(z.string(), z.string()),
  /** For each field that could not be mapped without guessing, what to ask the seller. */
  questions: z.record(z.string(), z.string()),
  synced_at: z.string(),
});
export type Opportunity = z.infer<typeof opportunitySchema>;
