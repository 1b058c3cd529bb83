import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { idSchema, noteSchema, optionSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { quoteSchema } from '../../quote/quote.ts';
import { conditionFieldSchema, factSchema } from '../../reference/conditions/tree.ts';
import { policySchema } from './policy.ts';
import { approvalViewSchema } from './view.ts';

const onQuote = z.object({ quote_id: idSchema });
/** The request names its task, so that a double click cannot also decide a later step. */
const onTask = onQuote.extend({ version: z.int(), task_id: idSchema });
const message = { text: noteSchema.min(1, 'Please write a message.') };

const counterPercentSchema = z
  .string()
  .regex(/^\d{1,2}(\.\d{1,2})?$/, 'Enter a percentage below 100, with at most 2 decimals.');

export const quoteApproval = defineOperation({
  name: 'quote-approval',
  path: '/api/dx/quote/approval',
  summary: "Reads a quote's approvals, or first approves, rejects, makes a counter-offer, asks, answers or reassigns.",
  permission: 'see_internal_details',
  input: z.discriminatedUnion('action', [
    onQuote.extend({ action: z.literal('read').optional() }),
    onTask.extend({ action: z.literal('approve'), comment: noteSchema.optional() }),
    onTask.extend({ action: z.literal('reject'), reason: reasonSchema }),
    onTask.extend({ action: z.literal('counter'), up_to_pct: counterPercentSchema, comment: noteSchema.optional() }),
    onTask.extend({
      action: z.literal('reassign'),
      user_id: z.uuid('Please choose a person.').toLowerCase(),
      reason: reasonSchema,
    }),
    onQuote.extend({ action: z.literal('ask'), ...message }),
    onQuote.extend({ action: z.literal('answer'), ...message, question_id: z.int().optional() }),
  ]),
  output: approvalViewSchema,
});

export const applyCounterOffer = defineOperation({
  name: 'apply-counter-offer',
  summary: "Revises a quote to the discount of an approver's counter-offer, and submits it again.",
  permission: 'see_internal_details',
  input: z.object({ id: idSchema, version: z.int() }),
  output: quoteSchema,
});

const headroomContextSchema = z.object({
  /** Without margin rules, unless `sees_margin`. */
  policy: policySchema,
  fields: z.array(conditionFieldSchema),
  /** Those of the fields that an admin has added to the quote form. */
  added_fields: z.array(conditionFieldSchema),
  sees_margin: z.boolean(),
  /** The facts that the browser cannot work out, as of the last save. */
  clause_facts: z.record(z.string(), factSchema),
  usd_rate: z.string(),
  cost: z.string().nullable(),
  /** For each group's id, who would be asked. */
  people: z.record(z.string(), z.array(z.string())),
  /** For each group whose approval covers the saved draft, the revision that it approved. */
  standing: z.record(z.string(), z.int()),
});
export type HeadroomContext = z.infer<typeof headroomContextSchema>;

export const getHeadroomContext = defineOperation({
  name: 'get-headroom-context',
  summary: "What a browser needs to work out a draft's approvals as it is edited.",
  permission: 'see_internal_details',
  // The version is only a cache key.
  input: onQuote.extend({ version: z.int().optional() }),
  output: headroomContextSchema,
});

export const findApprovers = defineOperation({
  name: 'find-approvers',
  summary: 'Finds people who could be asked to approve.',
  permission: 'simulate_approvals',
  input: z.object({ text: z.string().max(200) }),
  output: z.array(optionSchema),
});
