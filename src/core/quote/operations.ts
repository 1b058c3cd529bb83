import * as z from 'zod';
import { defineOperation } from '../foundation/api/operation.ts';
import { byId, idSchema, noteSchema } from '../foundation/api/schemas.ts';
import { opportunitySchema } from '../reference/opportunities/opportunity.ts';
import { fieldValuesSchema } from '../reference/quote-fields/fields.ts';
import { frozenSchema } from './frozen.ts';
import { priceBasisSchema } from './price-basis.ts';
import { quoteContentSchema } from './price-basis.ts';
import { quoteSchema } from './quote.ts';
import { MAX_SHIPMENTS, shipmentSchema } from './shipping.ts';

/** A quote, at the version that the user has seen. */
export const seenQuoteSchema = byId.extend({ version: z.int() });

const quoteDetailSchema = quoteContentSchema.omit({ fields: true }).extend({
  quote: quoteSchema,
  /** Today's prices and rates, for a draft whose own differ from them. */
  current_basis: priceBasisSchema.nullable(),
  shipments: z.array(shipmentSchema),
  /** The stored amounts and field labels of a submitted or budgetary revision. Null for a draft. */
  frozen: frozenSchema.nullable(),
});
export type QuoteDetail = z.infer<typeof quoteDetailSchema>;

export const prepareQuote = defineOperation({
  name: 'prepare-quote',
  summary: 'Reads an opportunity from the CRM, and gives the fields that a new quote would start with.',
  permission: 'create_quote',
  input: z.object({ opportunity_id: z.string().min(1).max(40) }),
  output: opportunitySchema,
});

export const createQuote = defineOperation({
  name: 'create-quote',
  summary:
    "Creates a draft from an opportunity. The given fields replace the opportunity's. Repeating an `id` creates nothing.",
  permission: 'create_quote',
  input: z.object({
    id: idSchema.optional(),
    opportunity_id: z.string().min(1).max(40),
    fields: fieldValuesSchema.default({}),
  }),
  output: quoteSchema,
});

export const getQuote = defineOperation({
  name: 'get-quote',
  summary: 'A quote with all that is needed to price it and, once it is frozen, its stored amounts.',
  permission: 'see_quotes',
  input: byId,
  output: quoteDetailSchema,
});

export const getQuoteVersion = defineOperation({
  name: 'get-quote-version',
  summary: "A quote's present version, who made it if it was an edit, and a mark that changes with any other activity.",
  permission: 'see_quotes',
  input: byId,
  output: z.object({
    version: z.int(),
    edited_by: z.string().nullable(),
    /**
     * A value that changes with events that do not change the version, such as a lock, a comment, a decision or expiry.
     */
    activity: z.string(),
  }),
});

export const moveQuote = defineOperation({
  name: 'move-quote',
  summary: "Takes a step in a quote's life. Voiding and reversing need a reason, and accepting needs a purchase order.",
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({
    action: z.enum([
      'continue',
      'go_to_products',
      'go_to_shipping',
      'recall',
      'revise',
      'accept',
      'void_acceptance',
      'book',
      'reverse_booking',
      'archive',
      'restore',
    ]),
    reason: noteSchema.optional(),
    purchase_order: z.string().trim().max(100).optional(),
  }),
  output: quoteSchema,
});

/** The business case that a seller gives when submitting. The reason is a value of the list `business_case_reason`. */
export const givenCaseSchema = z.object({
  reason: z.string().min(1, 'Please choose a reason.').max(200),
  competitor: z.string().trim().max(200, 'Use at most 200 characters.').default(''),
  note: noteSchema.default(''),
});
export type GivenCase = z.output<typeof givenCaseSchema>;

export const submitQuote = defineOperation({
  name: 'submit-quote',
  summary: 'Freezes a revision and asks its approvers. It is approved at once when no rule fires.',
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({ business_case: givenCaseSchema.optional() }),
  output: quoteSchema,
});

export const issueBudgetary = defineOperation({
  name: 'issue-budgetary-quote',
  summary: 'Freezes a non-binding revision. Refused with a discount that would need approval.',
  permission: 'see_quotes',
  input: seenQuoteSchema,
  output: quoteSchema,
});

export const copyQuote = defineOperation({
  name: 'copy-quote',
  summary: 'Makes a new draft with the same content and no approvals. Repeating a `copy_id` copies nothing.',
  permission: 'copy_quote',
  input: byId.extend({ copy_id: idSchema.optional() }),
  output: quoteSchema,
});

export const makeQuotePrimary = defineOperation({
  name: 'make-quote-primary',
  summary: 'Makes this the quote that the opportunity reports.',
  permission: 'see_quotes',
  input: byId,
  output: quoteSchema,
});

export const setQuoteLock = defineOperation({
  name: 'set-quote-lock',
  summary: 'A lock stops edits, but not comments, decisions or acceptance.',
  permission: 'lock_quote',
  input: byId.extend({ is_locked: z.boolean() }),
  output: quoteSchema,
});

export const releaseQuote = defineOperation({
  name: 'release-quote',
  summary:
    "Lets a quote's partners see the named revision, which must be its present one, before it is approved, or hides it again.",
  permission: 'see_internal_details',
  input: byId.extend({ revision: z.int32(), is_released: z.boolean() }),
  output: quoteSchema,
});

export const repriceQuote = defineOperation({
  name: 'reprice-quote',
  summary: "Takes today's prices and rates into a draft.",
  permission: 'see_quotes',
  input: seenQuoteSchema,
  output: quoteSchema,
});

export const saveShipments = defineOperation({
  name: 'save-shipments',
  summary: "Replaces a draft's ship-to addresses. Their quantities must add up before the quote can go on.",
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({ shipments: z.array(shipmentSchema).min(1).max(MAX_SHIPMENTS) }),
  output: quoteSchema,
});

export const listOpportunityChanges = defineOperation({
  name: 'list-opportunity-changes',
  summary: "The fields that have changed in the CRM since the quote took them, and now differ from the quote's.",
  permission: 'see_quotes',
  input: byId,
  output: z.array(z.object({ field: z.string(), label: z.string(), on_quote: z.string(), in_crm: z.string() })),
});

export const takeOpportunityChanges = defineOperation({
  name: 'take-opportunity-changes',
  summary: 'Takes the named changes into a draft, and dismisses the others.',
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({ fields: z.array(z.string().max(100)).max(200) }),
  output: quoteSchema,
});
