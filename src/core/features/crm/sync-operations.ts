import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { idSchema, keysOf } from '../../foundation/api/schemas.ts';
import { crmIdSchema } from './operations.ts';
import { SYNC_STATUS_LABELS } from './sync-status.ts';

export const syncSchema = z.object({
  id: z.number(),
  status: keysOf(SYNC_STATUS_LABELS),
  /** Why it failed or is held; or, of one that succeeded, what it left out. */
  message: z.string().nullable(),
  finished_at: z.string().nullable(),
});
export type Sync = z.infer<typeof syncSchema>;

export const getQuoteSync = defineOperation({
  name: 'get-quote-sync',
  summary: 'The latest write-back to the quote’s opportunity. Partners are not told its message.',
  gateway: 'sfdc',
  permission: 'see_quotes',
  input: z.object({ quote_id: idSchema }),
  output: z.object({ is_connected: z.boolean(), latest: syncSchema.nullable() }),
});

export const syncQuote = defineOperation({
  name: 'sync-quote',
  summary: 'Queues a write-back of the primary quote. Lines entered by hand are replaced only if they are named.',
  gateway: 'sfdc',
  permission: 'see_internal_details',
  input: z.object({ quote_id: idSchema, replace_line_ids: z.array(crmIdSchema).max(600).default([]) }),
  output: z.null(),
});

const manualLineSchema = z.object({ id: z.string(), name: z.string(), quantity: z.number(), total: z.string() });
export type ManualLine = z.infer<typeof manualLineSchema>;

export const hasManualProductLines = defineOperation({
  name: 'has_manual_product_lines',
  summary: 'The opportunity’s line items that Headroom did not write, as Salesforce has them now.',
  gateway: 'sfdc',
  permission: 'see_internal_details',
  input: z.object({ opportunity_id: crmIdSchema }),
  output: z.object({ has_manual_product_lines: z.boolean(), lines: z.array(manualLineSchema) }),
});
