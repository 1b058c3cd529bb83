import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema } from '../../foundation/api/schemas.ts';
import { seenQuoteSchema } from '../../quote/operations.ts';
import { clauseReadersSchema, quoteClauseSchema } from '../../reference/clause-library/clause.ts';
import { clauseDraftSchema, libraryClauseSchema } from '../../reference/clause-library/library.ts';
import { wordingSchema } from '../../reference/clause-library/merge-fields.ts';
import { conditionFieldSchema } from '../../reference/conditions/tree.ts';

const admin = { gateway: 'admin', permission: 'manage_terms' } as const;

export const listClauses = defineOperation({
  ...admin,
  name: 'list-clauses',
  summary: 'The newest version of each standard clause, in printing order, and the fields that their rules can test',
  input: noInput,
  output: z.object({ clauses: z.array(libraryClauseSchema), fields: z.array(conditionFieldSchema) }),
});

export const listClauseVersions = defineOperation({
  ...admin,
  name: 'list-clause-versions',
  summary: "A standard clause's versions, newest first",
  input: byId,
  output: z.array(libraryClauseSchema),
});

export const saveClause = defineOperation({
  ...admin,
  name: 'save-clause',
  summary: 'Adds a standard clause or, with an id and the version seen, publishes its next version',
  input: clauseDraftSchema.extend({ id: idSchema.optional(), version: z.int().optional() }),
  output: byId.extend({ version: z.int() }),
});

export const orderClauses = defineOperation({
  ...admin,
  name: 'order-clauses',
  summary: 'Sets the order in which the standard clauses are printed',
  input: z.object({ ids: z.array(idSchema).max(5000) }),
  output: noOutput,
});

const quoteClausesSchema = z.object({
  /** The version of the quote that has these clauses. */
  version: z.int(),
  clauses: z.array(quoteClauseSchema),
  /** The library's clauses that a draft does not have. */
  addable: z.array(quoteClauseSchema.pick({ id: true, title: true, text: true })),
  merge_values: z.record(z.string(), z.string()),
});
export type QuoteClauses = z.infer<typeof quoteClausesSchema>;

export const getQuoteClauses = defineOperation({
  name: 'get-quote-terms',
  summary: "A quote's clauses, and why each applies. A submitted revision keeps the wording that it had",
  permission: 'see_quotes',
  input: byId,
  output: quoteClausesSchema,
});

export const changeQuoteClause = defineOperation({
  name: 'change-quote-clause',
  summary: 'Adds a library clause to a draft, removes a clause, or restores one to standard',
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({ clause_id: idSchema, action: z.enum(['add', 'remove', 'restore']) }),
  output: noOutput,
});

export const rewordQuoteClause = defineOperation({
  name: 'reword-quote-clause',
  summary: "Replaces the wording of one of a draft's clauses",
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({ clause_id: idSchema, wording: wordingSchema }),
  output: noOutput,
});

export const writeQuoteClause = defineOperation({
  name: 'write-quote-clause',
  summary: 'Adds a clause of its own to a draft',
  permission: 'see_quotes',
  input: seenQuoteSchema.extend({
    title: nameSchema,
    wording: wordingSchema,
    printed_for: clauseReadersSchema.default('EVERYONE'),
  }),
  output: noOutput,
});
