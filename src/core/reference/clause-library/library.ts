import * as z from 'zod';
import { keysOf, nameSchema, noteSchema } from '../../foundation/api/schemas.ts';
import { conditionGroupSchema } from '../conditions/tree.ts';
import { clauseReadersSchema } from './clause.ts';
import { wordingSchema } from './merge-fields.ts';

export const CLAUSE_USAGE_LABELS = {
  BY_RULE: 'On quotes that meet its rule',
  ON_REQUEST: 'Only when a seller adds it',
  RETIRED: 'Retired: on no new quote',
} as const;

export const clauseDraftSchema = z.object({
  title: nameSchema,
  wording: wordingSchema,
  usage: keysOf(CLAUSE_USAGE_LABELS),
  condition: conditionGroupSchema,
  printed_for: clauseReadersSchema,
  /** Legal approves every quote that carries it. */
  is_non_standard: z.boolean(),
  /** What this version changes. */
  note: noteSchema,
});
export type ClauseDraft = z.infer<typeof clauseDraftSchema>;

/** One version of a standard clause. */
export const libraryClauseSchema = clauseDraftSchema.extend({
  id: z.string(),
  version: z.int(),
  wording: z.string(),
  author_name: z.string().nullable(),
  created_at: z.string(),
});
export type LibraryClause = z.infer<typeof libraryClauseSchema>;
