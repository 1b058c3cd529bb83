import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema, nameSchema, noteSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { seenQuoteSchema } from '../../quote/operations.ts';
import { quoteSchema } from '../../quote/quote.ts';

export const MAX_EXTENSION_DAYS = 30;
export const MAX_HANDED_OVER = 200;

const extensionLimitSchema = z.object({
  /** The latest day that the user may extend the quote to. Null when they cannot extend it. */
  last_day: z.string().nullable(),
  /** What sets that limit, or why there can be no extension. */
  explanation: z.string(),
});
export type ExtensionLimit = z.infer<typeof extensionLimitSchema>;

export const getQuoteExtensionLimit = defineOperation({
  name: 'get-quote-extension-limit',
  summary: "How far the user may extend an approved quote's validity.",
  permission: 'run_deal_desk',
  input: byId,
  output: extensionLimitSchema,
});

export const extendQuoteValidity = defineOperation({
  name: 'extend-quote-validity',
  summary: 'Moves the last day of an approved quote, and of the links that were sent to last as long as it.',
  permission: 'run_deal_desk',
  input: seenQuoteSchema.extend({ valid_until: dateSchema, reason: reasonSchema }),
  output: quoteSchema,
});

export const handOverQuotes = defineOperation({
  name: 'hand-over-quotes',
  summary: 'Gives quotes to another owner: all of them or, if one is refused, none. Answers how many changed hands.',
  permission: 'run_deal_desk',
  input: z.object({
    quote_ids: z.array(idSchema).min(1).max(MAX_HANDED_OVER, `Hand over at most ${MAX_HANDED_OVER} quotes at a time.`),
    owner_id: z.uuid('Choose the new owner.').toLowerCase(),
    reason: noteSchema.optional(),
  }),
  output: z.object({ count: z.int() }),
});

export const reportQuoteOrder = defineOperation({
  name: 'report-quote-order',
  summary:
    'For an ERP: gives its `order_number` for an accepted or booked revision, or the reason for its `rejection`. The latest report replaces any earlier one.',
  permission: 'report_orders',
  input: byId.extend({
    revision: z.int32(),
    order_number: nameSchema.max(100, 'Use at most 100 characters.').nullish(),
    rejection: reasonSchema.nullish(),
  }),
  output: quoteSchema,
});
