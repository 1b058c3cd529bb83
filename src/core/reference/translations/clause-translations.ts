import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { idSchema, nameSchema } from '../../foundation/api/schemas.ts';
import { defineEvent } from '../../foundation/audit/event.ts';
import { type Translated, TRANSLATED_LABELS, translatedSchema } from '../../foundation/languages/language.ts';
import { wordingSchema } from '../clause-library/merge-fields.ts';

const clauseTranslationSchema = z.object({
  clause_id: z.string(),
  language: translatedSchema,
  title: z.string(),
  wording: z.string(),
  /** The English that it was made from. */
  source_title: z.string(),
  source_wording: z.string(),
  version: z.int(),
});
export type ClauseTranslation = z.infer<typeof clauseTranslationSchema>;

/** False once legal has changed the English, and for a clause that a seller has edited on a quote. */
export function translates(translation: ClauseTranslation, clause: { title: string; wording: string }): boolean {
  return translation.source_title === clause.title && translation.source_wording === clause.wording;
}

const admin = { gateway: 'admin', permission: 'manage_terms' } as const;
const whichTranslation = z.object({ clause_id: idSchema, language: translatedSchema });

export const listClauseTranslations = defineOperation({
  ...admin,
  name: 'list-clause-translations',
  summary: 'The translations of one standard clause, or of all, each with the English that it was made from',
  input: z.object({ clause_id: idSchema.optional() }),
  output: z.array(clauseTranslationSchema),
});

export const saveClauseTranslation = defineOperation({
  ...admin,
  name: 'save-clause-translation',
  summary: 'Adds a translation of the version of a clause that was seen or, with its own version, changes it',
  input: whichTranslation.extend({
    clause_version: z.int32(),
    title: nameSchema,
    wording: wordingSchema,
    version: z.int32().nullable().default(null),
  }),
  output: noOutput,
});

export const deleteClauseTranslation = defineOperation({
  ...admin,
  name: 'delete-clause-translation',
  summary: 'Deletes a translation, so that drafts print the clause in English',
  input: whichTranslation,
  output: noOutput,
});

export const clauseTranslated = defineEvent<{ title: string; language: Translated; wording: string }>({
  type: 'clause.translated',
  subject: 'clause',
  describe: ({ title, language }) => `Saved the ${TRANSLATED_LABELS[language]} translation of the clause "${title}"`,
});

export const clauseTranslationDeleted = defineEvent<{ title: string; language: Translated }>({
  type: 'clause.translation_deleted',
  subject: 'clause',
  describe: ({ title, language }) => `Deleted the ${TRANSLATED_LABELS[language]} translation of the clause "${title}"`,
});
