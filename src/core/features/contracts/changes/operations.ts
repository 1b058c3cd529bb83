import * as z from 'zod';
import { defineOperation } from '../../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema } from '../../../foundation/api/schemas.ts';
import { changeKindSchema, reconfigurationSchema, wantedSchema } from '../../../quote/changes/contract-change.ts';
import { seenQuoteSchema } from '../../../quote/operations.ts';
import { quoteSchema } from '../../../quote/quote.ts';
import { MAX_LINES, MAX_MONTHS } from '../../../reference/pricing/model/types.ts';
import { raisedQuoteSchema } from '../operations.ts';

const wantedListSchema = z
  .array(wantedSchema)
  .max(MAX_LINES)
  .refine((rows) => new Set(rows.map(({ sku }) => sku)).size === rows.length, 'Give each SKU once.');
const reconfiguredSchema = z
  .array(reconfigurationSchema)
  .max(MAX_LINES)
  .refine((rows) => new Set(rows.map((row) => row.contract_line_id)).size === rows.length, 'Give each bundle once.');
const MONTHS_HINT = `Enter 1 to ${MAX_MONTHS} months.`;
const monthsSchema = z.int().min(1, MONTHS_HINT).max(MAX_MONTHS, MONTHS_HINT);

export const raiseChange = defineOperation({
  name: 'raise-change',
  summary:
    'Drafts a change of a contract from a day, with `wanted` as what the customer should then own, or its early renewal for `months`.',
  permission: 'create_quote',
  input: raisedQuoteSchema.extend({
    contract_id: idSchema,
    kind: changeKindSchema.default('change'),
    effective_date: dateSchema,
    wanted: wantedListSchema.default([]),
    reconfigured: reconfiguredSchema.default([]),
    months: monthsSchema.default(12),
  }),
  output: quoteSchema,
});

export const setChange = defineOperation({
  name: 'set-change',
  summary:
    "Works a draft change or early renewal out again, against the contract as it is now. What is left out stays, and so do the seller's own lines.",
  permission: 'see_internal_details',
  input: seenQuoteSchema.extend({
    effective_date: dateSchema.optional(),
    wanted: wantedListSchema.optional(),
    reconfigured: reconfiguredSchema.optional(),
    months: monthsSchema.optional(),
  }),
  output: quoteSchema,
});

export const getChangeStanding = defineOperation({
  name: 'get-change-standing',
  summary: 'Whether the contract that a quote changes has moved on since the quote was worked out.',
  permission: 'see_internal_details',
  input: byId,
  output: z.object({ is_outdated: z.boolean() }),
});
