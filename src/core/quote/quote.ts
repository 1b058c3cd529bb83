import * as z from 'zod';
import { personSchema } from '../reference/identity/user.ts';
import { quoteFieldsSchema } from '../reference/quote-fields/fields.ts';
import type { quoteContentSchema } from './price-basis.ts';
import { quoteStatusSchema } from './status.ts';

export const quoteSchema = z.object({
  id: z.string(),
  /** Such as `Q-10042`. */
  number: z.string(),
  /** Counts submissions: revising an issued quote starts the next. */
  revision: z.int(),
  /** Counts changes. Edits, submissions and decisions name the version that they were made on. */
  version: z.int(),
  quote_type: quoteFieldsSchema.shape.quote_type,
  deal_type: quoteFieldsSchema.shape.deal_type,
  status_id: quoteStatusSchema,
  pre_archive_status_id: quoteStatusSchema.nullable(),
  is_renewal: z.boolean(),
  is_coterm: z.boolean(),
  is_primary: z.boolean(),
  is_locked: z.boolean(),
  /** Its place among the options of a proposal, if it is one. For staff only. */
  option_number: z.int().nullable().optional(),
  /** Its seller has let its partners see this revision before it is approved. */
  is_released: z.boolean(),
  is_expired: z.boolean(),
  /** It is `REJECTED`, and the approver has made a counter-offer. For staff only. */
  is_countered: z.boolean().optional(),
  /** The last day on which it can be accepted, in the contracting entity's time zone. */
  valid_until: z.string().nullable(),
  purchase_order: z.string().nullable(),
  /** What the ERP last reported: its own order number, or why it rejected the order. For staff only. */
  erp_order_number: z.string().nullable().optional(),
  erp_rejection: z.string().nullable().optional(),
  owner: personSchema,
  opportunity_id: z.string(),
  opportunity_name: z.string(),
  account_id: z.string(),
  account_name: z.string(),
  region: z.string().nullable(),
  partner_account_id: z.string().nullable(),
  distributor_account_id: z.string().nullable(),
  fields: quoteFieldsSchema,
  /** For each field taken from the CRM, where its value came from, in words. */
  sources: z.record(z.string(), z.string()),
  created_at: z.string(),
  updated_at: z.string(),
});
export type Quote = z.infer<typeof quoteSchema>;

export type QuoteContent = z.infer<typeof quoteContentSchema>;
