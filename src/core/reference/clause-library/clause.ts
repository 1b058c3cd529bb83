import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';

export const MAX_WORDING = 20_000;

export const CLAUSE_CHANGE_LABELS = { EDITED: 'Edited', REMOVED: 'Removed', ADDED: 'Added' } as const;
export type ClauseChange = keyof typeof CLAUSE_CHANGE_LABELS;

export const CLAUSE_READER_LABELS = { EVERYONE: 'Every party', BUYER: 'Only the party that we invoice' } as const;
export const clauseReadersSchema = keysOf(CLAUSE_READER_LABELS);

/** A clause as it stands on one quote. A removed one stays in the list, so that legal sees what was taken out. */
export const quoteClauseSchema = z.object({
  /** Lasts across revisions. */
  id: z.string(),
  title: z.string(),
  /** As it was written, with its merge fields. */
  wording: z.string(),
  /** As it is printed, with the merge fields filled in. */
  text: z.string(),
  /** The standard text that an edit is compared with. Null unless the clause was edited. */
  standard_text: z.string().nullable(),
  /** The library's version. Null for wording that is not from the library. */
  version: z.int().nullable(),
  printed_for: clauseReadersSchema,
  change: keysOf(CLAUSE_CHANGE_LABELS).nullable(),
  /** True when legal must approve it. */
  is_non_standard: z.boolean(),
  /** Why it applies, in words. */
  reason: z.string(),
});
export type QuoteClause = z.infer<typeof quoteClauseSchema>;
