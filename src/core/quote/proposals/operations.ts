import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema } from '../../foundation/api/schemas.ts';
import { MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import { givenCaseSchema } from '../operations.ts';
import { quoteSchema } from '../quote.ts';

export const MAX_PROPOSAL_OPTIONS = 3;

const STAFF = { permission: 'see_internal_details' } as const;
const seenSchema = z.object({ id: idSchema, version: z.int() });

const optionSchema = z.object({ quote: quoteSchema, net: z.string() });
export type ProposalOption = z.infer<typeof optionSchema>;

export const listProposalOptions = defineOperation({
  ...STAFF,
  name: 'list-quote-options',
  summary:
    "The options of a quote's proposal that the user may see, in order. It is empty for a quote that is not in a proposal.",
  input: byId,
  output: z.array(optionSchema),
});

export const addProposalOption = defineOperation({
  ...STAFF,
  name: 'add-quote-option',
  summary:
    'Copies a quote as another option of the same proposal, on another term if one is given. It answers with the copy.',
  input: seenSchema.extend({
    name: nameSchema,
    contract_length: z
      .int('Enter a number of months.')
      .min(1, 'Enter 1 or more.')
      .max(MAX_MONTHS, `Enter at most ${MAX_MONTHS}.`)
      .optional(),
  }),
  output: quoteSchema,
});

export const removeProposalOption = defineOperation({
  ...STAFF,
  name: 'remove-quote-option',
  summary: 'Takes a quote out of its proposal. It goes on as a quote by itself.',
  input: byId,
  output: quoteSchema,
});

export const submitProposalOptions = defineOperation({
  ...STAFF,
  name: 'submit-quote-options',
  summary: 'Submits a draft together with other drafts of its proposal, all or none. Each is approved by itself.',
  input: seenSchema.extend({
    others: z.array(seenSchema).max(MAX_PROPOSAL_OPTIONS - 1),
    business_case: givenCaseSchema.optional(),
  }),
  output: quoteSchema,
});
